name: Force Persuasion
type: talent
icon: conversation
system:
  tree: jedi-consular
  requires:
    has: [adept-negotiator]
  effects:
    - { kind: skill, benefit: useTheForce, skill: persuasion }
  notes: Use the Force stands in for Persuasion.
