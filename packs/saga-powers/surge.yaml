name: Surge
type: power
icon: jump-across
system:
  cost: free
  results:
    - difficulty: 10
      effects:
        - { target: speed, value: 2 }
        - { target: jump, value: 10, type: force }
      says: It counts as a run-up for a jump.
    - difficulty: 15
      effects:
        - { target: speed, value: 4 }
        - { target: jump, value: 20, type: force }
      says: It counts as a run-up for a jump.
    - difficulty: 20
      effects:
        - { target: speed, value: 6 }
        - { target: jump, value: 30, type: force }
      says: It counts as a run-up for a jump.
  forcePoint:
    effects:
      - { target: speed, value: 2 }
      - { target: jump, value: 10, type: force }
    says: 2 more squares, and 10 more on Jump
  destinyPoint:
    effects:
      - { target: speed, value: 4 }
    says: 4 more squares, and any jump needs no check
  reminder: Leave the run-up switched on for a jump. With a Destiny Point, do not roll for one.
  notes: Run and leap beyond any athlete.
