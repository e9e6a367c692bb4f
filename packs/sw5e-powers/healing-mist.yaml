name: Healing mist
type: sw5ePower
icon: medical-pack
system:
  kind: tech
  level: 1
  activation: bonus
  healing: 1d4
  addsAbility: true
  perLevel: 1d4
  notes: A bonus action that heals from 30 feet, by a die more for each higher level.
