name: Incendiary grenade
type: swurpgGear
icon: fire-bomb
system:
  kind: grenade
  delivery: save
  ability: dex
  area: { shape: burst, size: 10 }
  damage: 2d6
  damageType: fire
  condition: { id: burning }
  notes: Those who fail a Dexterity save take all of it, and burn until put out.
