name: Rodian
type: species
icon: alien-stare
system:
  effects:
    - { target: dex, value: 2 }
    - { target: wis, value: -2 }
    - { target: cha, value: -2 }
    - { kind: grant, trait: lowLight }
    - { kind: skill, benefit: focusIfTrained, skill: survival }
    - { kind: reroll, roll: perception }
  languages: [Basic, Rodese]
  notes: Quick hunters with sharp senses.
