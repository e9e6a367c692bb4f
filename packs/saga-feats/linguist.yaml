name: Linguist
type: feat
icon: conversation
system:
  bonusFor: [noble, scout]
  mostPicks: 99
  requires:
    abilities: { int: 13 }
  effects:
    - { target: languages, value: 1, scale: onePlusInt }
  notes: You learn one language, and one more for each point of Intelligence modifier.
