name: Harm's Way
type: talent
icon: steyr-aug
system:
  tree: commando
  requires:
    trained: [initiative]
  activations:
    - cost: swift
      per: round
      who: ally
      range: 1
      results:
        - { lasts: nextTurn }
      handler: harmsWay
  notes: Until your next turn, you can take the attacks meant for one adjacent ally.
