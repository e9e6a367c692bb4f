name: Far Shot
type: feat
icon: binoculars
system:
  bonusFor: [scout, soldier]
  requires:
    has: [point-blank-shot]
  effects:
    - { kind: suppress, ignores: shortRange }
    - { kind: suppress, ignores: mediumRange, leaves: -2 }
    - { kind: suppress, ignores: longRange, leaves: -5 }
  notes: Each range band hinders your shots only as much as the one before it.
