name: Mon Calamari
type: species
icon: squid
system:
  effects:
    - { target: int, value: 2 }
    - { target: wis, value: 2 }
    - { target: con, value: -2 }
    - { kind: grant, trait: lowLight }
    - { kind: skill, benefit: takeTen, skill: swim }
    - { kind: skill, benefit: focusIfTrained, skill: perception }
    - { kind: reroll, roll: swim }
  speeds: { swim: 4 }
  languages: [Basic, Mon Calamarian]
  reminder: Breathes water.
  notes: Wide-eyed shipwrights from an ocean world.
