name: Disruptive
type: talent
icon: backstab
system:
  tree: misfortune
  activations:
    - cost: twoSwift
      who: foes
      results:
        - effects:
            - { kind: grant, trait: disrupted }
  notes: Foes in sight lose their morale and insight bonuses until your next turn.
