name: Tomb robber
type: fantasyNpc
token: tomb-robber
system:
  species: Goblin
  size: small
  heroic: false
  level: 2
  baseAttack: 1
  abilities: { dex: 2 }
  hp: { value: 9, max: 9 }
  ranks: { initiative: 2, stealth: 4 }
  notes: Shoots from behind the coffins.
items:
  - { from: weapons/shortbow, system: { madeFor: small } }
  - { from: weapons/dagger, system: { madeFor: small, equipped: false } }
  - armor/leather-armor
  - armor/pouch
