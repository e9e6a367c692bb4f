name: Precise Shot
type: fantasyFeat
icon: bullseye
system:
  effects:
    - { kind: suppress, ignores: intoMelee }
  notes: Shoot into a melee at no penalty.
