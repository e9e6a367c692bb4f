name: Venom spit
type: swurpgPower
icon: acid-blob
system:
  kind: trait
  delivery: save
  ability: con
  save: con
  range: 20
  damage: 2d4
  damageType: toxic
  condition: { id: poisoned, duration: encounter, repeatsSave: true }
  uses: { value: 2, max: 2 }
  recharge: short
  notes: Poisons until a Constitution save succeeds. Making the first one halves the damage.
