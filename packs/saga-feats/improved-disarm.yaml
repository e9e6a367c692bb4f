name: Improved Disarm
type: feat
icon: fencer
system:
  bonusFor: [jedi, soldier]
  requires:
    has: [melee-defense]
  effects:
    - { target: attack, value: 5, when: [melee, disarm] }
    - { kind: suppress, ignores: failedDisarm }
  notes: +5 to disarm in melee, and a failure does not lay you open.
