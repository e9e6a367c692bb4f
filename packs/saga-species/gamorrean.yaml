name: Gamorrean
type: species
icon: pig-face
system:
  effects:
    - { target: str, value: 2 }
    - { target: dex, value: -2 }
    - { target: int, value: -2 }
    - { target: fortitude, value: 2, type: species }
    - { kind: grant, trait: primitive }
  feats:
    - { key: improved-damage-threshold }
  languages: [Gamorrean]
  reminder: Understands Basic but cannot speak it.
  notes: Tusked, burly and hard to put down.
