name: TIE fighter
type: vehicle
token: interceptor
system:
  size: huge
  abilities: { str: 34, dex: 18, int: 14 }
  hp: { value: 60, max: 60 }
  reductions: [{ value: 10 }]
  speeds: { land: 0, fly: 16 }
  vehicle:
    armor: 3
    starshipSpeed: 5
    topSpeed: 1200
    quality: skilled
    challengeLevel: 6
    cargo: 65
    price: 60000
    usedPrice: 25000
  notes: Quick and cheap, with no shields and no hyperdrive.
items:
  - from: vehicle-weapons/medium-laser-cannon
    name: Laser cannons
    system: { mounting: { station: pilot } }
