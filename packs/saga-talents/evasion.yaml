name: Evasion
type: talent
icon: dodging
system:
  traits: [evasion]
  notes: An area attack deals you half on a hit, and nothing on a miss.
