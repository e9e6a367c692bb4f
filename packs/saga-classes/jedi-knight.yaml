name: Jedi Knight
type: class
icon: sword-brandish
system:
  defenses: { reflex: 2, fortitude: 2, will: 2 }
  hitDie: 10
  prestige: true
  mostLevels: 10
  forcePoints: 6
  extra: technique
  trees: [armor-specialist, duelist, lightsaber-combat, lightsaber-forms]
  requires:
    baseAttack: 7
    forceSensitive: true
    trained: [useTheForce]
    proficiencies: [lightsabers]
    judgement: One of the Jedi
  notes: A Jedi who has passed the trials.
