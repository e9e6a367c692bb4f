name: Twi'lek
type: species
icon: charm
system:
  effects:
    - { target: cha, value: 2 }
    - { target: wis, value: -2 }
    - { target: fortitude, value: 2, type: species }
    - { kind: grant, trait: lowLight }
    - { kind: reroll, roll: deception }
  languages: [Basic, Ryl]
  notes: Graceful survivors with a gift for a story.
