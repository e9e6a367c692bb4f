name: Improved Sense Force
type: technique
icon: third-eye
system:
  traits: [improvedSenseForce]
  notes: Sensing the Force takes a move action.
