name: Fortune's Favor
type: talent
icon: rolling-dices
system:
  tree: fortune
  effects:
    - { kind: trigger, on: hits, when: [critical], results: [{ extraAction: standard }] }
  notes: A critical hit gives you another standard action that turn.
