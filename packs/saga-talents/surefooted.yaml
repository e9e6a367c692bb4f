name: Surefooted
type: talent
icon: compass
system:
  tree: survivor
  traits: [surefooted]
  notes: Difficult terrain does not slow you.
