name: Evasion
type: talent
icon: dodging
system:
  tree: survivor
  effects:
    - { kind: grant, trait: evasion }
  notes: An area attack deals you half damage on a hit, and none on a miss.
