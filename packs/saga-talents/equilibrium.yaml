name: Equilibrium
type: talent
icon: meditation
system:
  tree: control
  activations:
    - cost: swift
      costsForcePoint: true
      results:
        - { steps: -5, endsPersistent: true }
  notes: A Force Point ends your persistent conditions and returns you to the top of the track.
