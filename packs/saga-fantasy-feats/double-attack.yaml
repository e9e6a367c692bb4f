name: Double Attack
type: fantasyFeat
icon: sword-brandish
system:
  effects:
    - { kind: grant, trait: doubleAttack }
  notes: A second attack in a full attack, with −5 on both.
