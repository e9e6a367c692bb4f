name: Deadeye
type: feat
icon: human-target
system:
  effects:
    - { target: damageDice, value: 1, when: [ranged, aimed, singleShot] }
  notes: One more damage die after aiming, but not with Rapid Shot. Needs Precise Shot and base
    attack +4.
