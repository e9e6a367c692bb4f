name: Deadeye
type: feat
icon: dead-eye
system:
  bonusFor: [scoundrel, scout, soldier]
  requires:
    has: [point-blank-shot, precise-shot]
    baseAttack: 4
  effects:
    - target: damageDice
      value: 1
      when: [ranged, aimed, singleShot]
  notes: An aimed single shot rolls one more die of damage.
