name: Ewok
type: species
icon: bear-head
system:
  size: small
  speeds: { land: 4 }
  effects:
    - { target: dex, value: 2 }
    - { target: str, value: -2 }
    - { kind: grant, trait: primitive }
    - { kind: grant, trait: scent }
    - { kind: skill, benefit: focusIfTrained, skill: survival }
    - { kind: reroll, roll: stealth }
  languages: [Ewokese]
  notes: Small forest hunters with keen noses and no use for blasters.
