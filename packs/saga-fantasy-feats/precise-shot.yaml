name: Precise Shot
type: fantasyFeat
icon: bullseye
system:
  traits: [preciseShot]
  notes: Shoot into a melee at no penalty.
