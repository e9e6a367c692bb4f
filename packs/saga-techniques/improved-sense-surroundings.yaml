name: Improved Sense Surroundings
type: technique
icon: beast-eye
system:
  effects:
    - { kind: cost, action: senseSurroundings, cost: free }
  notes: Sensing your surroundings is a free action.
