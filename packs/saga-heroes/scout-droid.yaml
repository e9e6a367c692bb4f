name: Scout Droid
type: character
token: scout-droid
system:
  abilities: { str: 13, dex: 15, int: 12, wis: 14 }
  shield: { value: 5, max: 5 }
  languages: [Basic]
  notes: A survey unit with a small shield generator.
levels:
  - species: fourth-degree-droid
    class: scout
    skills: [initiative, mechanics, perception, stealth, survival]
    picks: { feat: [point-blank-shot], talent: [jury-rigger] }
  - { class: scout, hitPoints: 5, picks: { bonusFeat: ["skill-focus:perception"] } }
  - { class: scout, hitPoints: 5, picks: { feat: [improved-damage-threshold], talent: [barter] } }
items:
  - weapons/blaster-carbine
  - from: weapons/ion-pistol
    system:
      equipped: false
  - equipment/tool-kit
  - equipment/electrobinoculars
  - from: equipment/power-pack
    system:
      quantity: 2
