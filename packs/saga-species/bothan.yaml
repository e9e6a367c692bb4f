name: Bothan
type: species
icon: fox-head
system:
  effects:
    - { target: dex, value: 2 }
    - { target: con, value: -2 }
    - { target: will, value: 2, type: species }
    - { kind: skill, benefit: focusIfTrained, skill: gatherInformation }
  languages: [Basic, Bothese]
  notes: Furred and strong-willed, with an ear for secrets.
