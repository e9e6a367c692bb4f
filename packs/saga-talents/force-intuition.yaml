name: Force Intuition
type: talent
icon: sword-brandish
system:
  tree: jedi-guardian
  effects:
    - { kind: skill, benefit: useTheForce, skill: initiative }
  notes: Use the Force stands in for Initiative.
