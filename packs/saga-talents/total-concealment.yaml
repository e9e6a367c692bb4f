name: Total Concealment
type: talent
icon: hidden
system:
  tree: camouflage
  requires:
    has: [hidden-movement]
  traits: [totalConcealment]
  notes: Any concealment that you have is total.
