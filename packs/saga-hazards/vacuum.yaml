name: Vacuum
type: hazard
icon: astronaut-helmet
system:
  challengeLevel: 8
  attack: 20
  damage: 1d6
  hitSteps: 2
  missDamage: none
  missSteps: 1
  hitsUnconscious: true
  livingOnly: true
  repeats: true
  escape: leave
  persistent: true
  notes: No step is regained before the victim is back in air.
