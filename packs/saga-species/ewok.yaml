name: Ewok
type: species
icon: bear-head
system:
  size: small
  speeds: { land: 4 }
  effects:
    - { target: dex, value: 2 }
    - { target: str, value: -2 }
  traits: [primitive, scent]
  knacks:
    - { kind: focusIfTrained, skill: survival }
  rerolls:
    - { roll: stealth }
  languages: [Ewokese]
  notes: Small forest hunters with keen noses and no use for blasters.
