name: Bow
type: weapon
icon: pocket-bow
system:
  types: [piercing]
  price: 300
  mass: 1.4
  traits: [addsStrength]
  notes: Quiet, and as strong as its archer.
