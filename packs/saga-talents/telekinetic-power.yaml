name: Telekinetic Power
type: talent
icon: magic-swirl
system:
  tree: alter
  traits: [telekineticPower]
  notes: A natural 20 on a telekinetic power lets you use it again at once.
