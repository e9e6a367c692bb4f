name: Rapid Strike
type: feat
icon: wave-strike
system:
  bonusFor: [jedi, soldier]
  requires: { baseAttack: 1 }
  effects:
    - kind: option
      choice: rapidStrike
      when: [melee, proficient, singleShot, { not: area }]
      effects:
        - target: attack
          value: -2
          when: [{ any: [{ number: dex, atLeast: 13 }, lightWeapon] }]
        - target: attack
          value: -5
          when: [{ not: { any: [{ number: dex, atLeast: 13 }, lightWeapon] } }]
        - { target: damageDice, value: 1 }
  notes:
    Two blows as one attack, at −2 for one more die. It is −5 with Dexterity under 13, unless the
    weapon is light.
