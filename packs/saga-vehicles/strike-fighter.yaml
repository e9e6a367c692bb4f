name: Strike fighter
type: vehicle
token: strike-fighter
system:
  size: gargantuan
  abilities: { str: 42, dex: 20, int: 16 }
  hp: { value: 120, max: 120 }
  shield: { value: 20, max: 20 }
  reductions: [{ value: 10 }]
  speeds: { land: 0, fly: 16 }
  vehicle:
    armor: 7
    starshipSpeed: 4
    topSpeed: 1000
    quality: skilled
    challengeLevel: 9
    crewSize: 2
    socket: true
    cargo: 110
    hyperdrive: ×1
    price: 140000
    usedPrice: 60000
  notes: A two-seater with a turret. Its figures are our own, and from no book.
items:
  - from: vehicle-weapons/medium-laser-cannon
    name: Laser cannons
    system: { damage: 5d10, mounting: { station: pilot } }
  - from: vehicle-weapons/light-laser-cannon
    name: Turret
    system: { damage: 4d10 }
  - from: vehicle-weapons/proton-torpedo
    name: Proton torpedoes
    system: { mounting: { station: pilot } }
