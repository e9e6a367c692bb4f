name: Mon Calamari
type: species
icon: squid
system:
  effects:
    - { target: int, value: 2 }
    - { target: wis, value: 2 }
    - { target: con, value: -2 }
  speeds: { swim: 4 }
  rerolls:
    - { roll: swim }
  knacks:
    - { kind: takeTen, skill: swim }
    - { kind: focusIfTrained, skill: perception }
  traits: [lowLight]
  languages: [Basic, Mon Calamarian]
  reminder: Breathes water.
  notes: Wide-eyed shipwrights from an ocean world.
