name: Acid
type: hazard
icon: acid-blob
system:
  challengeLevel: 2
  attack: 5
  damage: 2d6
  damageType: acid
  repeats: true
  escape: wash
  treatment: 15
  notes: It eats on until it is washed off or treated.
