name: Force Adept
type: class
icon: aura
system:
  baseAttack: threeQuarters
  defenses: { reflex: 2, fortitude: 2, will: 4 }
  hitDie: 8
  prestige: true
  mostLevels: 10
  forcePoints: 6
  extra: technique
  trees: [dark-side-devotee, force-adept, force-item]
  requires:
    level: 7
    forceSensitive: true
    trained: [useTheForce]
    talents: { count: 3 }
  notes: Follows the Force outside the great orders.
