name: Sullustan
type: species
icon: rat
system:
  effects:
    - { target: dex, value: 2 }
    - { target: con, value: -2 }
  traits: [darkvision]
  knacks:
    - { kind: takeTen, skill: climb }
  rerolls:
    - { roll: perception }
  languages: [Basic, Sullustese]
  notes: Cave dwellers who see in the dark and miss little.
