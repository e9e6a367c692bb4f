name: Jet pack
type: equipment
icon: jetpack
system:
  price: 300
  mass: 30
  equipped: true
  size: medium
  charges: { value: 10, max: 10 }
  activations:
    - name: Fire the jet pack
      cost: swift
      results:
        - effects:
            - { target: flySpeed, value: 6, type: equipment }
          lasts: nextTurn
  notes: Holds ten charges. A swift action spends one to fly at a speed of 6 squares.
