name: Total Concealment
type: talent
icon: hidden
system:
  tree: camouflage
  requires:
    has: [hidden-movement]
  effects:
    - { kind: grant, trait: totalConcealment }
  notes: Any concealment that you have is total.
