name: Knockout drops
type: hazard
icon: pill-drop
system:
  challengeLevel: 2
  attack: 4
  hitSteps: 1
  missDamage: none
  livingOnly: true
  repeats: true
  treatment: 14
  notes: A poison that puts its victim to sleep.
