name: Telekinetic Savant
type: talent
icon: magic-swirl
system:
  tree: alter
  mostPicks: 99
  activations:
    - { cost: swift, per: encounter, handler: regainTelekinetic }
  notes: Once an encounter, regain a telekinetic power.
