name: Point-Blank Shot
type: feat
icon: target-shot
system:
  bonusFor: [scout, soldier]
  effects:
    - target: attack
      value: 1
      when: [ranged, pointBlank]
    - target: damage
      value: 1
      when: [ranged, pointBlank]
  notes: +1 to ranged attacks and their damage at point-blank range.
