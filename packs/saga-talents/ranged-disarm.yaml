name: Ranged Disarm
type: talent
icon: target-shot
system:
  tree: gunslinger
  effects:
    - { kind: grant, trait: rangedDisarm }
  notes: Shoot a weapon out of a foe's hand. A miss does not lay you open.
