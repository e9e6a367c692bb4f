name: 74-Z speeder bike
type: vehicle
token: speeder-bike
system:
  size: large
  abilities: { str: 18, dex: 22, int: 14 }
  hp: { value: 40, max: 40 }
  reductions: [{ value: 5 }]
  speeds: { land: 12 }
  vehicle:
    kind: speeder
    armor: 1
    topSpeed: 500
    quality: expert
    challengeLevel: 2
    passengers: 1
    cover: none
    cargo: 3
    price: 6750
    usedPrice: 1200
  notes: A scout's bike, with nothing between the rider and the trees.
items:
  - from: vehicle-weapons/light-laser-cannon
    name: Laser cannon
    system: { mounting: { station: pilot, multiplier: 1 } }
