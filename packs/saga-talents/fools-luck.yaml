name: Fool's Luck
type: talent
icon: rolling-dices
system:
  tree: fortune
  activations:
    - name: Fool's Luck (attacks)
      costsForcePoint: true
      results:
        - effects:
            - { target: attack, value: 1, type: luck }
          lasts: encounter
    - name: Fool's Luck (skills)
      costsForcePoint: true
      results:
        - effects:
            - { target: skills, value: 5, type: luck }
          lasts: encounter
    - name: Fool's Luck (defenses)
      costsForcePoint: true
      results:
        - effects:
            - { target: defenses, value: 1, type: luck }
          lasts: encounter
  notes: "A Force Point buys luck for the encounter: +1 to hit, +5 to skills or +1 to defenses."
