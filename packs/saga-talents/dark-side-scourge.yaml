name: Dark Side Scourge
type: talent
icon: third-eye
system:
  tree: jedi-sentinel
  requires:
    has: [dark-side-sense]
  effects:
    - target: damage
      value: 1
      when: [melee, darkFoe]
      scale: cha
  notes: Your Charisma adds to melee damage against anyone with a Dark Side Score.
