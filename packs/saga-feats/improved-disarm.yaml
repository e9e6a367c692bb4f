name: Improved Disarm
type: feat
icon: fencer
system:
  bonusFor: [jedi, soldier]
  requires:
    has: [melee-defense]
  traits: [improvedDisarm]
  notes: +5 to disarm in melee, and a failure does not lay you open.
