name: Rally
type: talent
icon: captain-hat-profile
system:
  tree: leadership
  requires:
    has: [distant-command]
  activations:
    - cost: swift
      per: encounter
      who: allies
      descriptors: [mindAffecting]
      results:
        - effects:
            - { target: reflex, value: 2, type: morale }
            - { target: will, value: 2, type: morale }
            - { target: damage, value: 2 }
          lasts: encounter
      when: [target:belowHalf]
  notes: Once an encounter, allies under half their hit points gain +2 to Reflex, Will and damage.
