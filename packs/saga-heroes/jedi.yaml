name: Jedi
type: character
token: jedi
system:
  abilities: { str: 14, dex: 14, con: 12, int: 8, wis: 12, cha: 13 }
  notes: A wandering student of the blade and the Force.
levels:
  - species: human
    class: jedi
    skills: [initiative, useTheForce]
    picks:
      feat: ["skill-focus:useTheForce", force-training]
      talent: [deflect]
      power: [battle-strike, force-slam]
  - { class: jedi, hitPoints: 6, picks: { bonusFeat: ["weapon-focus:lightsabers"] } }
  - { class: jedi, hitPoints: 6, picks: { feat: [improved-defenses], talent: [block] } }
items:
  - from: weapons/lightsaber
    system:
      twoHands: true
  - equipment/breath-mask
  - equipment/short-range-comlink
