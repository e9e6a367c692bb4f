name: Power Attack
type: fantasyFeat
icon: muscle-up
system:
  traits: [powerAttack]
  notes: Trade melee accuracy for damage.
