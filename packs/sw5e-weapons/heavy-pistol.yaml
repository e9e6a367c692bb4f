name: Heavy pistol
type: sw5eWeapon
icon: bolter-gun
system:
  damage: 1d8
  range: { normal: 45, long: 180 }
  shots: { value: 16, max: 16 }
  notes: Hits like a rifle, and leaves a hand free.
