name: Static lash
type: sw5ePower
icon: focused-lightning
system:
  delivery: rangedAttack
  range: 60
  damage: 1d8
  damageType: lightning
  perLevel: 1d8
  notes: A spark thrown at will. It gains a die at levels 5, 11 and 17.
