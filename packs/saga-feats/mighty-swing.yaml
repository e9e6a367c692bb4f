name: Mighty Swing
type: feat
icon: two-handed-sword
system:
  bonusFor: [soldier]
  requires:
    abilities: { str: 13 }
  activations:
    - cost: twoSwift
      results:
        - effects:
            - target: damageDice
              value: 1
              when: [melee, singleShot]
          lasts: thisTurn
          spentBy: attack
  notes: Two swift actions put one more die behind your next melee blow this round.
