name: Ion grenade
type: swurpgGear
icon: bolt-bomb
system:
  kind: grenade
  delivery: save
  ability: dex
  area: { shape: burst, size: 10 }
  damage: 3d6
  damageType: ion
  notes: A pulse for droids; a Dexterity save halves it.
