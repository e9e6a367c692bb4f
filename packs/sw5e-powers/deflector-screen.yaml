name: Deflector screen
type: sw5ePower
icon: magic-shield
system:
  kind: tech
  level: 1
  temporary: { amount: 1d6+4 }
  notes: Wraps a creature within 30 feet in temporary hit points.
