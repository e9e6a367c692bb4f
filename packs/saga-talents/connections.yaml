name: Connections
type: talent
icon: contract
system:
  tree: lineage
  reminder: Gear worth up to 1,000 credits for each level needs no licence, and the black market's
    multiplier is 1 lower.
  notes: You know people who can get things.
