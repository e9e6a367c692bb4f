name: Glue grenade
type: sw5eGear
icon: spider-web
system:
  kind: grenade
  delivery: save
  save: str
  difficulty: 13
  area: { shape: burst, size: 10 }
  condition: { id: restrained, duration: rounds, rounds: 10, repeatsSave: true }
  notes: Restrains until a Strength save succeeds, or for a minute. Its numbers are our own.
