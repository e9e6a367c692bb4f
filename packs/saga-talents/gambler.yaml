name: Gambler
type: talent
icon: rolling-dices
system:
  tree: fortune
  mostPicks: 99
  effects:
    - { target: gambling, value: 2 }
  notes: +2 to Wisdom checks at games of chance, for each pick.
