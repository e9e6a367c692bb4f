name: Zabrak
type: species
icon: horned-skull
system:
  effects:
    - { target: defenses, value: 1, type: species }
    - { kind: reroll, roll: perception }
  languages: [Basic, Zabrak]
  notes: Horned, watchful and stubborn.
