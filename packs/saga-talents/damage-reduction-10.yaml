name: Damage Reduction 10
type: talent
icon: meditation
system:
  tree: control
  activations:
    - costsForcePoint: true
      results:
        - effects:
            - { target: reduction, value: 10 }
          lasts: minute
  notes: A Force Point gives you damage reduction 10 for a minute.
