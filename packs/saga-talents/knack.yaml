name: Knack
type: talent
icon: rolling-dices
system:
  tree: fortune
  mostPicks: 99
  effects:
    - { kind: reroll, roll: skills, keepsBest: true, per: day }
  notes: Once a day, reroll a skill check and keep the better.
