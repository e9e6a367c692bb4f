name: Tough as Nails
type: talent
icon: steyr-aug
system:
  tree: commando
  effects:
    - { target: secondWinds, value: 1 }
  notes: One more second wind a day.
