name: X-34 landspeeder
type: vehicle
token: landspeeder
system:
  size: large
  abilities: { str: 18, dex: 18, int: 12 }
  hp: { value: 40, max: 40 }
  reductions: [{ value: 5 }]
  speeds: { land: 12 }
  vehicle:
    kind: speeder
    armor: 1
    topSpeed: 330
    challengeLevel: 1
    passengers: 1
    cover: cover
    cargo: 30
    price: 10550
    usedPrice: 2500
  notes: An open two-seater for getting to town.
