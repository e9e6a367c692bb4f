name: Hurl debris
type: swurpgPower
icon: stone-block
system:
  points: 1
  delivery: rangedAttack
  range: 60
  damage: 1d10
  damageType: kinetic
  perLevel: 1d10
  notes: A Force attack that takes range penalties. It gains a die at levels 5, 11 and 17.
