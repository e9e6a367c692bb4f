name: Ignite Fervor
type: talent
icon: laurel-crown
system:
  tree: inspiration
  requires:
    has: [bolster-ally, inspire-confidence]
  effects:
    - kind: trigger
      on: hits
      who: ally
      descriptors: [mindAffecting]
      results:
        - effects:
            - { target: damage, value: 1, scale: recipientLevel }
          lasts: encounter
          spentBy: attack
  notes: When you hit, one ally adds its level to the damage of its next attack.
