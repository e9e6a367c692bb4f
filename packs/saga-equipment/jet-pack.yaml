name: Jet pack
type: equipment
icon: jetpack
system:
  notes: Holds ten charges. A swift action spends one to fly at a speed of 6 squares.
