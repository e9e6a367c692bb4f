name: Surgical Expertise
type: feat
icon: scalpel
system:
  bonusFor: [noble]
  requires:
    trained: [treatInjury]
  traits: [surgicalExpertise]
  notes: Surgery takes you ten minutes.
