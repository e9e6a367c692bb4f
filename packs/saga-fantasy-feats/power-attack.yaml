name: Power Attack
type: fantasyFeat
icon: muscle-up
system:
  effects:
    - kind: option
      choice: powerAttack
      upTo: 99
      lasts: true
      when: [melee]
      effects:
        - { target: attack, value: -1, when: [melee] }
        - target: damage
          value: 1
          when:
            [
              melee,
              { not: area },
              { not: target:object },
              { not: { all: [twoHands, { not: lightWeapon }] } },
            ]
        - target: damage
          value: 2
          when: [melee, { not: area }, { not: target:object }, twoHands, { not: lightWeapon }]
  notes: Trade melee accuracy for damage.
