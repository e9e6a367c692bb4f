name: Fall
type: hazard
icon: falling
system:
  attack: 20
  damage: 1d6
  perMetres: 3
  prone: true
  notes: One die for each 3 metres, up to twenty.
