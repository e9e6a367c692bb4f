name: Gungan
type: species
icon: frog
system:
  effects:
    - { target: dex, value: 2 }
    - { target: int, value: -2 }
    - { target: cha, value: -2 }
    - { target: reflex, value: 2, type: species }
    - { kind: grant, trait: lowLight }
    - { kind: skill, benefit: takeTen, skill: swim }
    - { kind: reroll, roll: swim }
  speeds: { swim: 4 }
  familiarWeapons:
    - { key: atlatl, group: simple }
    - { key: cesta, group: simple }
  languages: [Basic, Gunganese]
  reminder: Holds its breath for 25 rounds for each point of Constitution.
  notes: Rubber-limbed amphibians.
