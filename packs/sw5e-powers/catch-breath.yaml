name: Catch breath
type: sw5ePower
icon: lungs
system:
  kind: trait
  activation: bonus
  range: 0
  healing: 1d10+5
  uses: { value: 1, max: 1 }
  recharge: short
  notes: A bonus action that heals you, once between rests.
