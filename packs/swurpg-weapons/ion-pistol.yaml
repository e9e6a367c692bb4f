name: Ion pistol
type: swurpgWeapon
icon: tesla-coil
system:
  damageType: ion
  notes: Meant for droids and powered gear.
