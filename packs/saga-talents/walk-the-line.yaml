name: Walk the Line
type: talent
icon: backstab
system:
  tree: misfortune
  requires:
    has: [disruptive]
  activations:
    - who: foes
      range: 6
      results:
        - effects:
            - { target: defenses, value: -2 }
  notes: Foes in sight within 6 squares take −2 to defenses until your next turn.
