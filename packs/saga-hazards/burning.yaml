name: Burning
type: hazard
icon: flame
system:
  challengeLevel: 3
  attack: 5
  damage: 1d6
  damageType: fire
  repeats: true
  escape: putOut
  notes: It takes a full round to put out.
