name: Force Persuasion
type: talent
icon: conversation
system:
  tree: jedi-consular
  requires:
    has: [adept-negotiator]
  knacks:
    - { kind: useTheForce, skill: persuasion }
  notes: Use the Force stands in for Persuasion.
