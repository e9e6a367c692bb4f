name: Double Attack
type: fantasyFeat
icon: sword-brandish
system:
  traits: [doubleAttack]
  notes: A second attack in a full attack, with −5 on both.
