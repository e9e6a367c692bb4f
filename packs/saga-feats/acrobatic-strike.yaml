name: Acrobatic Strike
type: feat
icon: acrobatic
system:
  bonusFor: [jedi]
  requires:
    trained: [acrobatics]
  effects:
    - kind: trigger
      on: tumblesPast
      who: target
      needsSight: false
      results:
        - effects:
            - { target: attack, value: 2, type: competence }
          againstTarget: true
          lasts: thisTurn
          spentBy: attack
  notes: After tumbling past a foe, your next attack on it this turn has +2.
