name: Scoundrel
type: character
token: scoundrel
system:
  abilities: { dex: 15, con: 12, int: 13, wis: 8, cha: 14 }
  notes: A smuggler who shoots best up close.
levels:
  - species: human
    class: scoundrel
    skills: [acrobatics, deception, initiative, mechanics, pilot, stealth]
    picks: { feat: [precise-shot, "skill-focus:deception"], talent: [fools-luck] }
  - { class: scoundrel, hitPoints: 4, picks: { bonusFeat: ["skill-focus:stealth"] } }
  - { class: scoundrel, hitPoints: 4, picks: { feat: [weapon-finesse], talent: [gambler] } }
items:
  - weapons/blaster-pistol
  - from: weapons/knife
    system:
      equipped: false
  - equipment/security-kit
  - equipment/datapad
  - equipment/short-range-comlink
  - from: equipment/power-pack
    system:
      quantity: 2
