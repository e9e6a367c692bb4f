name: Lucky Shot
type: talent
icon: rolling-dices
system:
  tree: fortune
  mostPicks: 99
  requires:
    has: [knack]
  effects:
    - { kind: reroll, roll: attack, keepsBest: true, per: day }
  notes: Once a day, reroll an attack and keep the better.
