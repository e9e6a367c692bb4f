name: Vibroblade
type: weapon
icon: gladius
system:
  kind: melee
  group: advancedMelee
  size: small
  damage: 2d6
  types: [slashing, piercing]
  price: 250
  mass: 1.8
  notes: A short sword whose edge shivers too fast to see.
