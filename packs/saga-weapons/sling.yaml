name: Sling
type: weapon
icon: sling
system:
  size: small
  damage: 1d4
  types: [bludgeoning]
  notes: A strap and a stone. Enter the slinger's Strength modifier as its damage bonus.
