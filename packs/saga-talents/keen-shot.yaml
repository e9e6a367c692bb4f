name: Keen Shot
type: talent
icon: beast-eye
system:
  tree: awareness
  requires:
    has: [acute-senses]
  traits: [keenShot]
  notes: Only total concealment hinders your attacks.
