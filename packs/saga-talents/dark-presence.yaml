name: Dark Presence
type: talent
icon: warlock-hood
system:
  tree: dark-side
  requires:
    has: [power-of-the-dark-side]
    abilities: { cha: 13 }
  activations:
    - who: selfAndAllies
      range: 6
      results:
        - effects:
            - { target: defenses, value: 1, type: force }
          lasts: encounter
  notes: You and allies within 6 squares have +1 to defenses for the encounter.
