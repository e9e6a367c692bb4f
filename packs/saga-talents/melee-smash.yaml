name: Melee Smash
type: talent
icon: brass-knuckles
system:
  tree: brawler
  effects:
    - target: damage
      value: 1
      when: [melee]
  notes: +1 melee damage.
