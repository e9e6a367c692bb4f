name: Careful Shot
type: feat
icon: on-target
system:
  bonusFor: [scout, soldier]
  requires:
    has: [point-blank-shot]
    baseAttack: 2
  effects:
    - target: attack
      value: 1
      when: [ranged, aimed]
  notes: An aimed shot has +1 to hit.
