name: Combat Reflexes
type: feat
icon: sword-brandish
system:
  bonusFor: [jedi, soldier]
  effects:
    - { kind: grant, trait: combatReflexes }
  notes: More attacks of opportunity, one for each point of Dexterity modifier, and even while
    flat-footed.
