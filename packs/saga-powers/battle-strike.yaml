name: Battle Strike
type: power
icon: punch-blast
system:
  cost: swift
  results:
    - difficulty: 15
      effects:
        - { target: attack, value: 1, type: force }
        - { target: bonusDice, value: 1 }
      lasts: endOfNextTurn
      spentBy: attack
    - difficulty: 20
      effects:
        - { target: attack, value: 1, type: force }
        - { target: bonusDice, value: 2 }
      lasts: endOfNextTurn
      spentBy: attack
    - difficulty: 25
      effects:
        - { target: attack, value: 1, type: force }
        - { target: bonusDice, value: 3 }
      lasts: endOfNextTurn
      spentBy: attack
  forcePoint:
    effects:
      - { target: bonusDice, value: 2 }
    says: 2d6 more damage
  notes: The Force guides your next blow.
