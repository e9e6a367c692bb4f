name: Force Perception
type: talent
icon: third-eye
system:
  tree: sense
  knacks:
    - { kind: useTheForce, skill: perception }
  notes: Use the Force stands in for Perception.
