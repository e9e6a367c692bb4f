name: Foresight
type: talent
icon: third-eye
system:
  tree: sense
  requires:
    has: [force-perception]
  effects:
    - { kind: grant, trait: foresight }
    - { kind: reroll, roll: initiative, keepsBest: true, costsForcePoint: true }
  notes: A Force Point rerolls Initiative and keeps the better. A natural 20 gives the point back.
