name: Spontaneous Skill
type: talent
icon: contract
system:
  tree: lineage
  mostPicks: 99
  requires:
    has: [educated]
  effects:
    - { kind: grant, trait: spontaneousSkill }
  notes: Once a day, make one check as if you were trained.
