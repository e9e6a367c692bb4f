name: Demolitionist
type: talent
icon: steyr-aug
system:
  tree: commando
  mostPicks: 99
  effects:
    - { target: explosiveDice, value: 2 }
  notes: Explosives that you place roll two more dice for each pick.
