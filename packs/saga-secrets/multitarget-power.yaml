name: Multitarget Power
type: secret
icon: three-friends
system:
  traits: [multitargetPower]
  notes: A Force Point gives a power one more target, and a Destiny Point one for every four levels.
