name: Force Pilot
type: talent
icon: third-eye
system:
  tree: sense
  knacks:
    - { kind: useTheForce, skill: pilot }
  notes: Use the Force stands in for Pilot.
