name: Light pistol
type: sw5eWeapon
icon: pistol-gun
system:
  properties: [light]
  damage: 1d4
  range: { normal: 40, long: 160 }
  shots: { value: 8, max: 8 }
  notes: Small enough to fire one from each hand.
