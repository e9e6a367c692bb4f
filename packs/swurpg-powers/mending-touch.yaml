name: Mending touch
type: swurpgPower
icon: healing
system:
  points: 2
  range: 5
  healing: 2d6
  addsAbility: true
  notes: Heals a creature beside you, and stops its bleeding.
