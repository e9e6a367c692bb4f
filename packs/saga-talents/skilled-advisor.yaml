name: Skilled Advisor
type: talent
icon: conversation
system:
  tree: jedi-consular
  activations:
    - cost: full
      who: ally
      descriptors: [mindAffecting]
      results:
        - effects:
            - { target: skills, value: 5 }
          lasts: encounter
          spentBy: check
      handler: skilledAdvisor
  notes: An ally's next skill check has +5, or +10 if you spend a Force Point.
