name: Fragmentation grenade
type: sw5eGear
icon: grenade
system:
  kind: grenade
  delivery: save
  difficulty: 14
  area: { shape: burst, size: 10 }
  damage: 2d10
  damageType: kinetic
  notes: Shreds all within 10 feet; a Dexterity save halves it. The strong throw it farther.
