name: Bounty Hunter
type: class
icon: human-target
system:
  defenses: { reflex: 4, fortitude: 2 }
  hitDie: 10
  prestige: true
  mostLevels: 10
  forcePoints: 6
  extra: none
  trees: [bounty-hunter, awareness, misfortune]
  requires:
    level: 7
    trained: [survival]
    talents:
      count: 2
      trees: [awareness]
  activations:
    - name: Familiar Foe
      fromLevel: 2
      cost: full
      who: target
      handler: familiarFoe
      results:
        - effects:
            - { target: attack, value: 1, scale: halfClassLevel }
            - { target: reflex, value: 1, scale: halfClassLevel }
          againstTarget: true
          lasts: encounter
  notes: Studies a quarry, then brings it in.
