name: Combat Reflexes
type: feat
icon: fencer
system:
  traits: [combatReflexes]
  notes: Your Dexterity modifier in extra attacks of opportunity each round, even while flat-footed.
