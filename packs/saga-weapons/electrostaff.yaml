name: Electrostaff
type: weapon
icon: bo
system:
  kind: melee
  group: advancedMelee
  size: large
  damage: 2d6
  types: [bludgeoning, energy]
  stun: setting
  otherEnd: 2d6
  price: 3000
  mass: 2
  reminder: The staff itself has damage reduction 20, even against lightsabers.
  notes: A staff that crackles at both tips. A full attack can use both ends.
