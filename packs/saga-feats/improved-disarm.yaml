name: Improved Disarm
type: feat
icon: grab
system:
  traits: [improvedDisarm]
  notes: +5 to disarm in melee, and failing does not lay you open. Needs Melee Defense.
