name: Catch breath
type: swurpgPower
icon: lungs
system:
  kind: trait
  range: 0
  healing: 1d10+5
  uses: { value: 1, max: 1 }
  recharge: short
  notes: An Action that heals you, once between rests.
