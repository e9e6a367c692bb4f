name: Resist the Dark Side
type: talent
icon: third-eye
system:
  tree: jedi-sentinel
  requires:
    has: [dark-side-sense]
  effects:
    - target: defenses
      value: 5
      type: force
      when: [darkPower]
  notes: +5 to defenses against dark side powers, and any power of someone who has fallen.
