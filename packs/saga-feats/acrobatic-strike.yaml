name: Acrobatic Strike
type: feat
icon: acrobatic
system:
  bonusFor: [jedi]
  requires:
    trained: [acrobatics]
  traits: [acrobaticStrike]
  notes: After tumbling past a foe, your next attack on it this turn has +2.
