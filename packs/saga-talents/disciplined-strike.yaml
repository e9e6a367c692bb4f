name: Disciplined Strike
type: talent
icon: magic-swirl
system:
  tree: alter
  effects:
    - { kind: grant, trait: disciplinedStrike }
  notes: An area power of yours can spare one target for each point of Wisdom modifier.
