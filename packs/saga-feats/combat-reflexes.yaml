name: Combat Reflexes
type: feat
icon: sword-brandish
system:
  bonusFor: [jedi, soldier]
  traits: [combatReflexes]
  notes: More attacks of opportunity, one for each point of Dexterity modifier, and even while flat-footed.
