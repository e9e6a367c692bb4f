name: Presence
type: talent
icon: public-speaker
system:
  tree: influence
  traits: [presence]
  notes: Intimidating takes you only a standard action.
