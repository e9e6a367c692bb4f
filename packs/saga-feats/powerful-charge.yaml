name: Powerful Charge
type: feat
icon: charging-bull
system:
  bonusFor: [jedi]
  requires: { smallest: medium, baseAttack: 1 }
  effects:
    - target: attack
      value: 2
      when: [melee, charge]
    - target: damage
      value: 1
      when: [melee, charge]
      scale: halfLevel
  notes: A charge has a further +2 to hit, and adds half your level to its damage.
