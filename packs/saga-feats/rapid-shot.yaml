name: Rapid Shot
type: feat
icon: bullets
system:
  bonusFor: [scoundrel, scout, soldier]
  requires: { baseAttack: 1 }
  effects:
    - kind: option
      choice: rapidShot
      shots: 2
      when: [ranged, proficient, singleShot, { not: { any: [thrown, autofire, area] } }]
      effects:
        - { target: attack, value: -2, when: [{ number: str, atLeast: 13 }] }
        - { target: attack, value: -5, when: [{ not: { number: str, atLeast: 13 } }] }
        - { target: damageDice, value: 1 }
  notes: Two shots as one attack, at −2 for one more die. It is −5 with Strength under 13.
