name: Fortune's Favor
type: talent
icon: rolling-dices
system:
  tree: fortune
  traits: [fortunesFavor]
  notes: A critical hit gives you another standard action that turn.
