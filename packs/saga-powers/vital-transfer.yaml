name: Vital Transfer
type: power
icon: healing
system:
  descriptors: [light]
  notes: Heal another with your own life.
