name: Grenade
type: d6Weapon
icon: stun-grenade
system:
  kind: thrown
  skill: throwing
  damage: 5D
  range: { short: 7, medium: 20, long: 40 }
  blastRadius: 4
  notes: Hurts everyone within 4 metres of where it lands.
