name: Frag grenade
type: swurpgGear
icon: grenade
system:
  kind: grenade
  delivery: save
  ability: dex
  area: { shape: burst, size: 10 }
  damage: 4d6
  damageType: kinetic
  notes: Shreds all within 10 feet; a Dexterity save halves it.
