name: Force Power Mastery
type: technique
icon: enlightenment
system:
  asks: power
  effects:
    - { kind: grant, trait: powerMastery }
  notes: You can take 10 with one power, even under fire.
