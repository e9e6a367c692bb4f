name: Educated
type: talent
icon: contract
system:
  tree: lineage
  knacks:
    - { kind: untrained, skill: knowledge }
  notes: You can try any Knowledge check untrained.
