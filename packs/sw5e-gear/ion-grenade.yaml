name: Ion grenade
type: sw5eGear
icon: bolt-bomb
system:
  kind: grenade
  delivery: save
  difficulty: 14
  area: { shape: burst, size: 10 }
  damage: 2d6
  damageType: ion
  notes: A pulse for droids; a Dexterity save halves it. Its numbers are our own.
