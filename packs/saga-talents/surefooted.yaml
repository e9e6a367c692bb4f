name: Surefooted
type: talent
icon: compass
system:
  tree: survivor
  effects:
    - { kind: suppress, ignores: difficultTerrain }
  notes: Difficult terrain does not slow you.
