name: Melee Defense
type: feat
icon: fencer
system:
  bonusFor: [jedi, noble, scoundrel, soldier]
  requires:
    abilities: { int: 13 }
  traits: [meleeDefense]
  notes: Give up as much as 5 of a melee attack's bonus, and add it to Reflex until your next turn.
