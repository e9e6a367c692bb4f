name: Battle Meditation
type: talent
icon: sword-brandish
system:
  tree: jedi-guardian
  activations:
    - cost: full
      costsForcePoint: true
      who: selfAndAllies
      range: 6
      descriptors: [mindAffecting]
      results:
        - effects:
            - { target: attack, value: 1, type: insight }
          lasts: encounter
          tether: range
  notes: You and the allies who stay within 6 squares have +1 to hit for the encounter.
