name: Skill Training
type: feat
icon: spell-book
system:
  bonusFor: [jedi, noble, scoundrel, scout, soldier]
  asks: skill
  knacks:
    - { kind: trained, skill: chosen }
  notes: You become trained in one more class skill.
