name: Bolster Ally
type: talent
icon: laurel-crown
system:
  tree: inspiration
  activations:
    - who: ally
      descriptors: [mindAffecting]
      results:
        - { steps: -1 }
      handler: bolsterAlly
  notes: An ally moves a step up the track and, if badly hurt, gains its level in bonus hit points.
    Once each in an encounter.
