name: Force Training
type: feat
icon: enlightenment
system:
  mostPicks: 99
  requires:
    forceSensitive: true
    trained: [useTheForce]
  effects:
    - { target: powers, value: 1, scale: onePlusWis }
  notes: You learn one Force power, and one more for each point of Wisdom modifier.
