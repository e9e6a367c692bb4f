name: Trace
type: talent
icon: computing
system:
  tree: slicer
  effects:
    - { kind: skill, benefit: useComputer, skill: gatherInformation }
  reminder: It needs a network.
  notes: Use Computer stands in for Gather Information.
