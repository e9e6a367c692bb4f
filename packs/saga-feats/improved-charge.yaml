name: Improved Charge
type: feat
icon: run
system:
  bonusFor: [jedi, soldier]
  requires:
    has: [mobility]
  effects:
    - { kind: grant, trait: improvedCharge }
  notes: Your charge need not be a straight line.
