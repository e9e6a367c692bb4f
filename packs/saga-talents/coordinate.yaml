name: Coordinate
type: talent
icon: captain-hat-profile
system:
  tree: leadership
  mostPicks: 5
  activations:
    - who: allies
      descriptors: [mindAffecting]
      results:
        - effects:
            - { target: aidBonus, value: 1, scale: copies, most: 5 }
  notes: Until your next turn, the aid that allies give is 1 better for each pick.
