name: Sprint
type: talent
icon: compass
system:
  tree: survivor
  traits: [sprint]
  notes: You run at five times your speed.
