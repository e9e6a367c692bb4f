name: Demand Surrender
type: talent
icon: public-speaker
system:
  tree: influence
  requires:
    has: [presence]
  activations:
    - per: encounter
      who: target
      check: persuasion
      against: will
      descriptors: [mindAffecting]
      results:
        - { says: It lays down its arms. }
      handler: demandSurrender
  notes: Once an encounter, make a foe at half its hit points or fewer give up.
