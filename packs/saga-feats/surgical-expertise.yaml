name: Surgical Expertise
type: feat
icon: scalpel
system:
  bonusFor: [noble]
  requires:
    trained: [treatInjury]
  effects:
    - { kind: adjust, constant: surgeryMinutes, to: 10 }
  notes: Surgery takes you ten minutes.
