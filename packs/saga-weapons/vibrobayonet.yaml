name: Vibrobayonet
type: weapon
icon: bayonet
system:
  kind: melee
  group: advancedMelee
  damage: 2d6
  types: [piercing]
  price: 350
  mass: 1
  reminder: It must be fixed to a rifle whose stock is out. Keep both in hand.
  notes: A powered blade for the muzzle of a rifle.
