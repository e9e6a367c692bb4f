name: Elusive Target
type: talent
icon: sword-brandish
system:
  tree: jedi-guardian
  traits: [elusiveTarget]
  notes: Shots at you while you are in a melee take a further −5.
