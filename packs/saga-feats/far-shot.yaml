name: Far Shot
type: feat
icon: binoculars
system:
  bonusFor: [scout, soldier]
  requires:
    has: [point-blank-shot]
  traits: [farShot]
  notes: Each range band hinders your shots only as much as the one before it.
