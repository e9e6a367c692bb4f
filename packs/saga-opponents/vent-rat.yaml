name: Vent Rat
type: npc
token: vent-rat
system:
  species: Beast
  kind: beast
  abilities: { dex: 15, int: 2, wis: 12, cha: 4 }
  hp: { value: 4, max: 4 }
  size: small
  vision: dark
  speeds: { climb: 4 }
  overrides: { challengeLevel: 0 }
  skills:
    stealth: { trained: true }
  notes: Comes out of the ducts by the dozen, flanks, and flees from fire.
items:
  - classes/beast
  - weapons/bite
  - feats/dodge
