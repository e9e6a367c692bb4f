name: Improved Charge
type: feat
icon: run
system:
  bonusFor: [jedi, soldier]
  requires:
    has: [mobility]
  traits: [improvedCharge]
  notes: Your charge need not be a straight line.
