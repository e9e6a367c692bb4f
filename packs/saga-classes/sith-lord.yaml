name: Sith Lord
type: class
icon: crowned-skull
system:
  defenses: { reflex: 3, fortitude: 3, will: 3 }
  hitDie: 10
  prestige: true
  mostLevels: 5
  forcePoints: 7
  extra: secret
  trees: [sith]
  requires:
    level: 12
    forceSensitive: true
    trained: [useTheForce]
    proficiencies: [lightsabers]
    techniques: 1
    darkSide: fallen
    judgement: One of the Sith
  effects:
    - { kind: grant, trait: fearless }
  activations:
    - name: Temptation
      who: target
      check: persuasion
      against: will
      results:
        - { lasts: nextTurn }
      handler: temptation
  notes: A master of the dark side, who turns heroes to it.
