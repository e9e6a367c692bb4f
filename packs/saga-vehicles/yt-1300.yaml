name: YT-1300 freighter
type: vehicle
token: freighter
system:
  size: colossal
  abilities: { str: 42, dex: 10, int: 14 }
  hp: { value: 120, max: 120 }
  reductions: [{ value: 15 }]
  speeds: { land: 0, fly: 12 }
  vehicle:
    kind: transport
    armor: 12
    starshipSpeed: 2
    topSpeed: 800
    challengeLevel: 6
    crewSize: 2
    passengers: 6
    cargo: 100000
    hyperdrive: ×2, backup ×12
    price: 100000
    usedPrice: 25000
  notes: A light freighter that a party can call home.
items:
  - from: vehicle-weapons/medium-laser-cannon
    name: Laser cannon
