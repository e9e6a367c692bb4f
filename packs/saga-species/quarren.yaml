name: Quarren
type: species
icon: squid-head
system:
  effects:
    - { target: con, value: 2 }
    - { target: wis, value: -2 }
    - { target: cha, value: -2 }
    - { kind: grant, trait: lowLight }
    - { kind: skill, benefit: takeTen, skill: swim }
    - { kind: skill, benefit: focusIfTrained, skill: persuasion }
    - { kind: reroll, roll: swim }
  speeds: { swim: 4 }
  languages: [Basic, Quarrenese]
  reminder: Breathes water.
  notes: Hardy folk of the deep, who drive a hard bargain.
