name: Sporting blaster pistol
type: weapon
icon: ray-gun
system:
  group: pistols
  size: small
  damage: 3d4
  types: [energy]
  stun: setting
  shots: { value: 100, max: 100 }
  ammunition: powerPack
  price: 300
  mass: 1
  effects:
    - { kind: suppress, ignores: shortRange }
  reminder: It can also run on an energy cell, for 6 shots.
  notes: A slim target pistol, with no penalty at short range.
