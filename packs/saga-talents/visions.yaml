name: Visions
type: talent
icon: third-eye
system:
  tree: sense
  requires:
    has: [force-perception, farseeing]
  traits: [visions]
  notes: With a Force Point, farseeing reaches a year for each level into the past or the future.
