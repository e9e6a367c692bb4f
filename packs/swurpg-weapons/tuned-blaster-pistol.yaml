name: Tuned blaster pistol
type: swurpgWeapon
icon: desert-eagle
system:
  properties: [stun]
  damageBonus: 1
  notes: Its upgrade adds 1 to damage, as Dexterity never does for a blaster.
