name: Foresight
type: talent
icon: third-eye
system:
  tree: sense
  requires:
    has: [force-perception]
  traits: [foresight]
  rerolls:
    - { roll: initiative, keepsBest: true, costsForcePoint: true }
  notes: A Force Point rerolls Initiative and keeps the better. A natural 20 gives the point back.
