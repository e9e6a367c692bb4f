name: Sporting blaster rifle
type: weapon
icon: lee-enfield
system:
  group: rifles
  damage: 3d6
  types: [energy]
  stun: setting
  range: { pointBlank: 30, short: 60, medium: 150, long: 300 }
  shots: { value: 100, max: 100 }
  ammunition: powerPack
  price: 800
  mass: 4
  effects:
    - { kind: suppress, ignores: shortRange }
  notes: A hunter's long gun, with no penalty at short range.
