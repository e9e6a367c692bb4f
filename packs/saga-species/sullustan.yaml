name: Sullustan
type: species
icon: rat
system:
  effects:
    - { target: dex, value: 2 }
    - { target: con, value: -2 }
    - { kind: grant, trait: darkvision }
    - { kind: skill, benefit: takeTen, skill: climb }
    - { kind: reroll, roll: perception }
  languages: [Basic, Sullustese]
  notes: Cave dwellers who see in the dark and miss little.
