name: Ithorian
type: species
icon: sonic-shout
system:
  effects:
    - { target: wis, value: 2 }
    - { target: cha, value: 2 }
    - { target: dex, value: -2 }
    - { target: will, value: 2, type: species }
    - { kind: skill, benefit: focusIfTrained, skill: lifeSciences }
    - { kind: reroll, roll: survival }
  activations:
    - name: Bellow
      who: cone
      range: 6
      check: level
      against: fortitude
      halfOnMiss: true
      results:
        - { damage: 3d6, damageType: sonic }
      handler: bellow
  languages: [Basic, Ithorese]
  notes: Gentle gardeners whose twin throats can roar a foe flat.
