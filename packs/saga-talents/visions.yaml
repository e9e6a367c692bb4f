name: Visions
type: talent
icon: third-eye
system:
  tree: sense
  requires:
    has: [force-perception, farseeing]
  effects:
    - { kind: grant, trait: visions }
  notes: With a Force Point, farseeing reaches a year for each level into the past or the future.
