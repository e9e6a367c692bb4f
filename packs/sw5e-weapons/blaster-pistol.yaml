name: Blaster pistol
type: sw5eWeapon
icon: ray-gun
system:
  range: { normal: 50, long: 200 }
  shots: { value: 16, max: 16 }
  notes: The everyday sidearm.
