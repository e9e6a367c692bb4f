name: Combat Reflexes
type: fantasyFeat
icon: dodging
system:
  effects:
    - { kind: grant, trait: combatReflexes }
  notes: More attacks of opportunity each round, as many as Dexterity and at least one.
