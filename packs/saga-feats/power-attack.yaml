name: Power Attack
type: feat
icon: punch-blast
system:
  bonusFor: [jedi, soldier]
  requires:
    abilities: { str: 13 }
  traits: [powerAttack]
  notes: Trade melee accuracy for damage, up to your base attack. Two hands double the gain.
