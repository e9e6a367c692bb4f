name: Force Pilot
type: talent
icon: third-eye
system:
  tree: sense
  effects:
    - { kind: skill, benefit: useTheForce, skill: pilot }
  notes: Use the Force stands in for Pilot.
