name: Uncanny Dodge II
type: talent
icon: beast-eye
system:
  tree: awareness
  requires:
    has: [uncanny-dodge-i]
  traits: [cannotBeFlanked]
  notes: Nobody can flank you.
