name: Vault
type: sw5ePower
icon: jump-across
system:
  level: 1
  activation: bonus
  range: 0
  movement: 15
  notes: A bonus action that adds 15 feet to this turn's movement.
