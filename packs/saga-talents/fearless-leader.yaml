name: Fearless Leader
type: talent
icon: captain-hat-profile
system:
  tree: leadership
  requires:
    has: [born-leader]
  activations:
    - cost: swift
      who: allies
      descriptors: [mindAffecting]
      results:
        - effects:
            - target: will
              value: 5
              type: morale
              when: [fear]
          lasts: encounter
  notes: Allies in sight have +5 Will against fear for the encounter.
