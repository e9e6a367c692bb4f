name: Ignite Fervor
type: talent
icon: laurel-crown
system:
  tree: inspiration
  requires:
    has: [bolster-ally, inspire-confidence]
  traits: [igniteFervor]
  notes: When you hit, one ally adds its level to the damage of its next attack.
