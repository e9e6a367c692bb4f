name: Combat Reflexes
type: fantasyFeat
icon: dodging
system:
  traits: [combatReflexes]
  notes: More attacks of opportunity each round, as many as Dexterity and at least one.
