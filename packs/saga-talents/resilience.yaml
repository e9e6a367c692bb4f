name: Resilience
type: talent
icon: sword-brandish
system:
  tree: jedi-guardian
  activations:
    - cost: full
      results:
        - { steps: -2 }
  notes: Spend a round to move two steps up the condition track.
