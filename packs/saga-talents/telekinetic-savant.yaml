name: Telekinetic Savant
type: talent
icon: magic-swirl
system:
  tree: alter
  mostPicks: 99
  activations:
    - { cost: swift, per: encounter, results: [{ regainsPower: telekinetic }] }
  notes: Once an encounter, regain a telekinetic power.
