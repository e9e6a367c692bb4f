name: Force pike
type: d6Weapon
icon: barbed-spear
system:
  kind: close
  skill: melee
  addsStrength: true
  damage: 2D
  difficulty: 15
  notes: A powered pole arm, carried by guards.
