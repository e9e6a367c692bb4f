name: Vibrodagger
type: weapon
icon: plain-dagger
system:
  kind: melee
  group: advancedMelee
  size: tiny
  damage: 2d4
  types: [slashing, piercing]
  throwable: true
  price: 200
  mass: 1
  notes: A powered knife, balanced for throwing.
