name: Blaster carbine
type: sw5eWeapon
icon: p90
system:
  properties: [twoHanded]
  range: { normal: 70, long: 280 }
  shots: { value: 16, max: 16 }
  notes: A short two-handed blaster for corridors and decks.
