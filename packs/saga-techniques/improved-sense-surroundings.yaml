name: Improved Sense Surroundings
type: technique
icon: beast-eye
system:
  traits: [improvedSenseSurroundings]
  notes: Sensing your surroundings is a free action.
