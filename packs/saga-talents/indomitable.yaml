name: Indomitable
type: talent
icon: steyr-aug
system:
  tree: commando
  mostPicks: 99
  activations:
    - cost: swift
      per: day
      results:
        - { steps: -5 }
  notes: Once a day, go back to the top of the condition track. Persistent conditions stay.
