name: Net
type: weapon
icon: fishing-net
system:
  size: large
  damage: "0"
  range: { pointBlank: 6, short: 8, medium: 10, long: 0 }
  shots: { value: 1, max: 1 }
  ammunition: itself
  effects:
    - { kind: grant, trait: net }
  reminder: Whoever is caught gets out with a DC 15 Acrobatics check or a DC 20 Strength check.
  price: 25
  mass: 4.5
  notes: Weighted mesh that grabs at a distance and does no damage.
