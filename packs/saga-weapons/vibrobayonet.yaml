name: Vibrobayonet
type: weapon
icon: bayonet
system:
  kind: melee
  group: advancedMelee
  damage: 2d6
  types: [piercing]
  notes: A powered blade for the muzzle of a rifle.
