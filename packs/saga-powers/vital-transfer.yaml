name: Vital Transfer
type: power
icon: healing
system:
  who: ally
  descriptors: [light]
  handler: vitalTransfer
  results:
    - { difficulty: 15, healsPerLevel: 2 }
    - { difficulty: 20, healsPerLevel: 3 }
    - { difficulty: 25, healsPerLevel: 4 }
  forcePoint: { says: It costs you no hit points }
  destinyPoint: { steps: -5, says: Five steps up the track as well }
  notes: Heal another with your own life.
