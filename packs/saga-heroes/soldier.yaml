name: Soldier
type: character
token: soldier
system:
  abilities: { str: 13, dex: 15, con: 14, wis: 12, cha: 8 }
  notes: A veteran who holds the line with a rifle.
levels:
  - species: human
    class: soldier
    skills: [endurance, initiative, perception, treatInjury]
    picks: { feat: [point-blank-shot, "weapon-focus:rifles"], talent: [armored-defense] }
  - { class: soldier, hitPoints: 6, picks: { bonusFeat: ["weapon-proficiency:advancedMelee"] } }
  - {
      class: soldier,
      hitPoints: 6,
      picks: { feat: [extra-second-wind], talent: [battle-analysis] },
    }
items:
  - weapons/blaster-rifle
  - from: weapons/vibroblade
    system:
      equipped: false
  - from: weapons/frag-grenade
    system:
      equipped: false
      shots: { value: 2, max: 2 }
  - armor/combat-jumpsuit
  - equipment/medpac
  - from: equipment/power-pack
    system:
      quantity: 2
  - equipment/short-range-comlink
