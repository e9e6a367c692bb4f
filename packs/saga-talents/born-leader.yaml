name: Born Leader
type: talent
icon: captain-hat-profile
system:
  tree: leadership
  activations:
    - cost: swift
      per: encounter
      who: allies
      descriptors: [mindAffecting]
      results:
        - effects:
            - { target: attack, value: 1, type: insight }
          lasts: encounter
          tether: sight
  notes: Once an encounter, give allies +1 to hit for as long as they stay in sight.
