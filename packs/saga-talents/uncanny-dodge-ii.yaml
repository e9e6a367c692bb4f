name: Uncanny Dodge II
type: talent
icon: beast-eye
system:
  tree: awareness
  requires:
    has: [uncanny-dodge-i]
  effects:
    - { kind: suppress, ignores: flanked }
  notes: Nobody can flank you.
