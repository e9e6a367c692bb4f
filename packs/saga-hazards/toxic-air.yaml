name: Toxic air
type: hazard
icon: poison-gas
system:
  challengeLevel: 6
  attack: 5
  damage: 1d6
  hitSteps: 1
  livingOnly: true
  repeats: true
  escape: leave
  notes: It lasts for as long as the victim breathes it.
