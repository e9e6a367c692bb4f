name: Mending touch
type: sw5ePower
icon: healing
system:
  level: 1
  range: 5
  healing: 1d8
  addsAbility: true
  perLevel: 1d8
  notes: Heals a creature beside you, by a die more for each higher level.
