name: Revenge
type: talent
icon: warlock-hood
system:
  tree: dark-side
  requires:
    has: [dark-presence]
  effects:
    - kind: trigger
      on: allyFalls
      when: [{ number: target:levelsAbove, atLeast: 0 }]
      results:
        - effects:
            - { target: attack, value: 2, type: force }
            - { target: damage, value: 2, type: force }
          lasts: encounter
  notes:
    When an ally of your level or more falls in your sight, you have +2 to hit and damage for the
    encounter.
