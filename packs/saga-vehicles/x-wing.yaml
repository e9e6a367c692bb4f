name: X-wing
type: vehicle
token: starfighter
system:
  size: gargantuan
  abilities: { str: 42, dex: 22, int: 16 }
  hp: { value: 120, max: 120 }
  shield: { value: 15, max: 15 }
  reductions: [{ value: 10 }]
  speeds: { land: 0, fly: 16 }
  vehicle:
    armor: 7
    starshipSpeed: 4
    topSpeed: 1050
    quality: skilled
    challengeLevel: 9
    socket: true
    cargo: 110
    hyperdrive: ×1
    price: 150000
    usedPrice: 65000
  notes: A shielded fighter for one pilot and an astromech.
items:
  - from: vehicle-weapons/medium-laser-cannon
    name: Laser cannons
    system: { damage: 6d10, mounting: { station: pilot } }
  - from: vehicle-weapons/proton-torpedo
    name: Proton torpedoes
    system: { mounting: { station: pilot } }
