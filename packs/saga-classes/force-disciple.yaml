name: Force Disciple
type: class
icon: third-eye
system:
  baseAttack: threeQuarters
  defenses: { reflex: 3, fortitude: 3, will: 6 }
  hitDie: 8
  prestige: true
  mostLevels: 5
  forcePoints: 7
  extra: secret
  destinyPoints: 2
  trees: [force-adept]
  requires:
    level: 12
    forceSensitive: true
    trained: [useTheForce]
    has: [farseeing]
    techniques: 1
    talents:
      count: 2
      trees: [dark-side-devotee, force-adept, force-item]
  effects:
    - { kind: grant, trait: mindImmune }
  notes: A prophet whose mind nothing can bend.
