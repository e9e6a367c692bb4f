name: Bow
type: weapon
icon: pocket-bow
system:
  types: [piercing]
  price: 300
  mass: 1.4
  effects:
    - { kind: grant, trait: addsStrength }
  notes: Quiet, and as strong as its archer.
