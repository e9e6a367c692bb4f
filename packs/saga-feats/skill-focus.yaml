name: Skill Focus
type: feat
icon: skills
system:
  bonusFor: [jedi, noble, scoundrel, scout, soldier]
  asks: skill
  requires: { proficient: true }
  effects:
    - { kind: skill, benefit: focus, skill: chosen }
  notes: +5 to one skill that you are trained in.
