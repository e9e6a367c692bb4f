name: Presence
type: talent
icon: public-speaker
system:
  tree: influence
  effects:
    - { kind: cost, action: intimidate, cost: standard }
  notes: Intimidating takes you only a standard action.
