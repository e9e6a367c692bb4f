name: Dark Side Sense
type: talent
icon: third-eye
system:
  tree: jedi-sentinel
  effects:
    - { kind: reroll, roll: useTheForce, use: senseDarkSide }
  notes: Reroll a check to sense someone whom the dark side has touched.
