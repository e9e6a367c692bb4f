name: Club
type: d6Weapon
icon: baton
system:
  kind: close
  skill: melee
  addsStrength: true
  damage: 1D
  difficulty: 5
  notes: Any stout length of pipe or wood.
