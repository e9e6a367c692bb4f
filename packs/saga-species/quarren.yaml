name: Quarren
type: species
icon: squid-head
system:
  effects:
    - { target: con, value: 2 }
    - { target: wis, value: -2 }
    - { target: cha, value: -2 }
  speeds: { swim: 4 }
  rerolls:
    - { roll: swim }
  knacks:
    - { kind: takeTen, skill: swim }
    - { kind: focusIfTrained, skill: persuasion }
  traits: [lowLight]
  languages: [Basic, Quarrenese]
  reminder: Breathes water.
  notes: Hardy folk of the deep, who drive a hard bargain.
