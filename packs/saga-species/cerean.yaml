name: Cerean
type: species
icon: brain
system:
  effects:
    - { target: int, value: 2 }
    - { target: wis, value: 2 }
    - { target: dex, value: -2 }
    - { kind: skill, benefit: focusIfTrained, skill: initiative }
    - { kind: reroll, roll: initiative }
  languages: [Basic, Cerean]
  notes: Tall-headed thinkers who see trouble coming.
