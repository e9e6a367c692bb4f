name: Sling
type: weapon
icon: sling
system:
  size: small
  damage: 1d4
  types: [bludgeoning]
  price: 35
  mass: 0.3
  effects:
    - { kind: grant, trait: addsStrength }
  notes: A strap and a stone, as strong as the arm that swings them.
