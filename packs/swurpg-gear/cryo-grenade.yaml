name: Cryo grenade
type: swurpgGear
icon: ice-bomb
system:
  kind: grenade
  delivery: save
  ability: dex
  area: { shape: burst, size: 10 }
  damage: 2d6
  damageType: cold
  condition: { id: freezing, duration: turnEnd }
  notes: Those who fail a Dexterity save take all of it, and freeze until their next turn ends.
