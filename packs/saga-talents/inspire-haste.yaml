name: Inspire Haste
type: talent
icon: laurel-crown
system:
  tree: inspiration
  activations:
    - cost: swift
      who: ally
      descriptors: [mindAffecting]
      results:
        - { lasts: theirTurn }
      handler: inspireHaste
  notes: On an ally's next turn, one skill check takes a move action in place of a standard one.
