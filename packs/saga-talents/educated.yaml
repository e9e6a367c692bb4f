name: Educated
type: talent
icon: contract
system:
  tree: lineage
  effects:
    - { kind: skill, benefit: untrained, skill: knowledge }
  notes: You can try any Knowledge check untrained.
