name: Battle Analysis
type: talent
icon: steyr-aug
system:
  tree: commando
  activations:
    - cost: swift
      check: tactics
      results:
        - { difficulty: 15 }
      handler: battleAnalysis
  notes: A tactics check of 15 tells you who in sight is down to half their hit points.
