name: Ace Pilot
type: class
icon: jet-fighter
system:
  baseAttack: threeQuarters
  defenses: { reflex: 4, fortitude: 2 }
  hitDie: 8
  prestige: true
  mostLevels: 10
  forcePoints: 6
  extra: none
  trees: [expert-pilot, gunner, spacer]
  requires:
    level: 7
    trained: [pilot]
    has: [vehicular-combat]
  effects:
    - { target: vehicleReflex, value: 1, type: dodge, scale: halfClassLevel }
  notes: The best there is behind the controls.
