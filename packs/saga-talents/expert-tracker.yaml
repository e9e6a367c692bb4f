name: Expert Tracker
type: talent
icon: beast-eye
system:
  tree: awareness
  requires:
    has: [acute-senses]
  effects:
    - { kind: suppress, ignores: hastyTracking }
  notes: You can follow tracks at full speed without the −5.
