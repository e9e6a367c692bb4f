name: Trust
type: talent
icon: captain-hat-profile
system:
  tree: leadership
  requires:
    has: [born-leader, coordinate]
  activations:
    - who: ally
      descriptors: [mindAffecting]
      results:
        - { lasts: theirTurn }
      handler: trust
  notes: Give your standard action to an ally, as one more standard or move action on its next turn.
