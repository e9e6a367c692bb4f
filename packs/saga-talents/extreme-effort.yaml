name: Extreme Effort
type: talent
icon: compass
system:
  tree: survivor
  activations:
    - cost: twoSwift
      results:
        - effects:
            - { target: strengthChecks, value: 5 }
          lasts: thisTurn
          spentBy: check
  notes: Two swift actions give +5 to one check that round that rests on Strength.
