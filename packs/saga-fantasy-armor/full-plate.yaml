name: Full plate
type: fantasyArmor
icon: chest-armor
system:
  weight: heavyArmor
  reflex: 9
  maxDexterity: 1
  notes: Fitted steel from head to foot.
