name: Force Sensitivity
type: feat
icon: aura
system:
  requires: { living: true }
  effects:
    - { kind: grant, trait: forceSensitive }
    - { kind: skill, benefit: classSkill, skill: useTheForce }
  notes: You can Use the Force, train in it, and take Force talents.
