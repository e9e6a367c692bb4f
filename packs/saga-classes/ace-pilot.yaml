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
  reminder: A vehicle that you pilot adds half your class level to its Reflex.
  notes: The best there is behind the controls.
