name: Skill Training
type: feat
icon: spell-book
system:
  bonusFor: [jedi, noble, scoundrel, scout, soldier]
  asks: skill
  effects:
    - { kind: skill, benefit: trained, skill: chosen }
  notes: You become trained in one more class skill.
