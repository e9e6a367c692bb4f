name: Force Sensitivity
type: feat
icon: aura
system:
  requires: { living: true }
  traits: [forceSensitive]
  knacks:
    - { kind: classSkill, skill: useTheForce }
  notes: You can Use the Force, train in it, and take Force talents.
