name: Turn the blow
type: sw5ePower
icon: shield-reflect
system:
  kind: trait
  activation: reaction
  range: 0
  reduction: 1d8
  uses: { value: 2, max: 2 }
  recharge: short
  notes: Offered as a reaction when you are hurt, to take a die off the damage.
