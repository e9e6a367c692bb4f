name: Force Focus
type: talent
icon: meditation
system:
  tree: control
  activations:
    - cost: full
      check: useTheForce
      results:
        - { difficulty: 15, regainsPower: any }
  notes: A round and a check of 15 bring back one spent power.
