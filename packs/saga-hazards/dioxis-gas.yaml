name: Dioxis gas
type: hazard
icon: biohazard
system:
  challengeLevel: 8
  attack: 10
  damage: 4d6
  hitSteps: 1
  livingOnly: true
  repeats: true
  treatment: 23
  notes: A poison that stays in the lungs until it is treated.
