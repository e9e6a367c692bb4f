name: Hidden Movement
type: talent
icon: hidden
system:
  tree: camouflage
  requires:
    has: [improved-stealth]
  effects:
    - { kind: suppress, ignores: hastySneaking }
  notes: Moving fast does not hinder your Stealth.
