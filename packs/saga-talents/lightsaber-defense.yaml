name: Lightsaber Defense
type: talent
icon: light-sabers
system:
  tree: lightsaber-combat
  mostPicks: 3
  activations:
    - cost: swift
      results:
        - effects:
            - { target: reflex, value: 1, type: deflection }
      handler: lightsaberDefense
  notes: With a lit lightsaber, a swift action gives +1 Reflex for each pick until your next turn.
