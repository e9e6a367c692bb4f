name: Long Stride
type: talent
icon: toolbox
system:
  tree: fringer
  effects:
    - target: speed
      value: 2
      when: [lightArmor]
  notes: +2 speed in light armor or none.
