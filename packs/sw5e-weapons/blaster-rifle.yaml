name: Blaster rifle
type: sw5eWeapon
icon: steyr-aug
system:
  properties: [twoHanded]
  damage: 1d8
  range: { normal: 105, long: 420 }
  shots: { value: 12, max: 12 }
  notes: The infantry's long arm.
