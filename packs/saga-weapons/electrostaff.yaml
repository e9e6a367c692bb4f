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
  notes: A staff that crackles at both tips. It is a double weapon, and this is one end.
