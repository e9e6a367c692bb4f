name: Telekinetic Power
type: talent
icon: magic-swirl
system:
  tree: alter
  effects:
    - { kind: grant, trait: telekineticPower }
  notes: A natural 20 on a telekinetic power lets you use it again at once.
