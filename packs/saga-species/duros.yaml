name: Duros
type: species
icon: jet-fighter
system:
  effects:
    - { target: dex, value: 2 }
    - { target: int, value: 2 }
    - { target: con, value: -2 }
    - { kind: reroll, roll: pilot }
  languages: [Basic, Durese]
  notes: An old spacefaring people, and born pilots.
