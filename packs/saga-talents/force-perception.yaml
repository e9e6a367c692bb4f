name: Force Perception
type: talent
icon: third-eye
system:
  tree: sense
  effects:
    - { kind: skill, benefit: useTheForce, skill: perception }
  notes: Use the Force stands in for Perception.
