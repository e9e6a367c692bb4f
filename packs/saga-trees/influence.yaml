name: Influence
type: tree
icon: public-speaker
system:
  notes: Cowing foes without a shot.
