name: Wealth
type: talent
icon: contract
system:
  tree: lineage
  effects:
    - { target: wealth, value: 5, scale: classLevel }
  notes: Each new level brings 5,000 credits for each of your noble levels.
