name: Multitarget Power
type: secret
icon: three-friends
system:
  effects:
    - { kind: grant, trait: multitargetPower }
  notes: A Force Point gives a power one more target, and a Destiny Point one for every four levels.
