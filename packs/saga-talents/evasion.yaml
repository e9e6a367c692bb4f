name: Evasion
type: talent
icon: dodging
system:
  tree: survivor
  traits: [evasion]
  notes: An area attack deals you half damage on a hit, and none on a miss.
