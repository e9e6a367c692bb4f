name: Careful Shot
type: feat
icon: human-target
system:
  effects:
    - { target: attack, value: 1, when: [ranged, aimed] }
  notes: +1 to a ranged attack after aiming. Needs Point-Blank Shot and base attack +2.
