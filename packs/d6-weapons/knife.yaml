name: Knife
type: d6Weapon
icon: bowie-knife
system:
  kind: close
  skill: melee
  addsStrength: true
  damage: 1D
  difficulty: 5
  notes: Easy to use, and enough to parry with.
