name: Combat gloves
type: equipment
icon: gloves
system:
  equipped: true
  effects:
    - { target: damage, value: 1, type: equipment, when: [unarmed] }
  price: 250
  mass: 0.5
  notes: Weighted knuckles that add 1 to unarmed damage while they are worn.
