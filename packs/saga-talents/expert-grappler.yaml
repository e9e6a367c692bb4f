name: Expert Grappler
type: talent
icon: brass-knuckles
system:
  tree: brawler
  effects:
    - { target: grapple, value: 2, type: competence }
  notes: +2 to grapple checks.
