name: Inspire Confidence
type: talent
icon: laurel-crown
system:
  tree: inspiration
  activations:
    - who: allies
      descriptors: [mindAffecting]
      results:
        - effects:
            - { target: attack, value: 1, type: morale }
            - { target: skills, value: 1, type: morale }
          lasts: encounter
  notes: Allies in sight have +1 to attacks and skills for the encounter.
