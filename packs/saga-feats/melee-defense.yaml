name: Melee Defense
type: feat
icon: fencer
system:
  bonusFor: [jedi, noble, scoundrel, soldier]
  requires:
    abilities: { int: 13 }
  effects:
    - kind: option
      choice: meleeDefense
      upTo: 5
      lasts: true
      when: [melee, standardAction]
      effects:
        - { target: attack, value: -1 }
        - { target: reflex, value: 1, type: dodge }
  notes: Give up as much as 5 of a melee attack's bonus, and add it to Reflex until your next turn.
