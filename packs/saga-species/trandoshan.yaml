name: Trandoshan
type: species
icon: horned-reptile
system:
  effects:
    - { target: str, value: 2 }
    - { target: dex, value: -2 }
    - { target: reflex, value: 1, type: naturalArmor }
    - { kind: grant, trait: darkvision }
  feats:
    - { key: toughness }
  languages: [Basic, Dosh]
  reminder: A lost limb grows back in 1d10 days.
  notes: Scaled, strong and slow to die.
