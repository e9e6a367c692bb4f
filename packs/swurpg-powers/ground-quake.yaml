name: Ground quake
type: swurpgPower
icon: wave-strike
system:
  points: 3
  delivery: save
  area: { shape: burst, size: 10 }
  damage: 3d6
  damageType: kinetic
  condition: { id: prone }
  notes: Throws down all within 10 feet of a point. A Dexterity save halves it and keeps footing.
