name: Vibroblade
type: d6Weapon
icon: gladius
system:
  kind: close
  skill: melee
  addsStrength: true
  damage: 3D
  difficulty: 15
  notes: A humming blade that is hard to handle and cuts deep.
