name: Cybernetic Surgery
type: feat
icon: mechanical-arm
system:
  bonusFor: [noble]
  requires:
    trained: [treatInjury]
  effects:
    - { kind: grant, trait: cyberneticSurgery }
  notes: Fit a prosthesis in an hour, with a Treat Injury check of 20.
