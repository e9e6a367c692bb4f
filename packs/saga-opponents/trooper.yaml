name: Trooper
type: npc
token: trooper
system:
  species: Human
  abilities: { str: 12, dex: 11, cha: 9 }
  skills:
    endurance: { trained: true }
    perception: { trained: true }
  notes: Well armored and well drilled, but one good hit ends the fight for them.
items:
  - from: classes/nonheroic
    system:
      levels: 4
  - weapons/blaster-rifle
  - armor/stormtrooper-armor
  - feats/weapon-proficiency-simple
  - feats/weapon-proficiency-pistols
  - feats/weapon-proficiency-rifles
  - feats/weapon-proficiency-heavy
  - feats/armor-proficiency-light
  - feats/weapon-focus-rifles
  - equipment/power-pack
