name: Ion spike
type: sw5ePower
icon: electric
system:
  kind: tech
  delivery: rangedAttack
  range: 60
  damage: 1d6
  damageType: ion
  perLevel: 1d6
  condition: { id: shocked, duration: turnStart }
  notes: At will. A hit also shocks until your next turn. It gains a die at levels 5, 11 and 17.
