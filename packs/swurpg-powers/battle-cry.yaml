name: Battle cry
type: swurpgPower
icon: sonic-shout
system:
  kind: trait
  delivery: save
  ability: str
  save: wis
  range: 0
  area: { shape: cone, size: 15 }
  condition: { id: shaken, duration: encounter, repeatsSave: true }
  fear: true
  uses: { value: 2, max: 2 }
  notes: Leaves those in the cone shaken until they make a Wisdom save.
