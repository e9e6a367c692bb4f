name: Jedi Master
type: class
icon: enlightenment
system:
  defenses: { reflex: 3, fortitude: 3, will: 3 }
  hitDie: 10
  prestige: true
  mostLevels: 5
  forcePoints: 7
  extra: secret
  trees: [duelist]
  requires:
    level: 12
    forceSensitive: true
    trained: [useTheForce]
    proficiencies: [lightsabers]
    techniques: 1
    judgement: One of the Jedi
  effects:
    - { kind: grant, trait: fearless }
  activations:
    - { name: Serenity, cost: full, handler: serenity }
  notes: Beyond fear, and at one with the Force.
