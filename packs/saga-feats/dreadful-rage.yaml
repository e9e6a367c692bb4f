name: Dreadful Rage
type: feat
icon: screaming
system:
  bonusFor: [jedi]
  requires: { rage: true, baseAttack: 1 }
  effects:
    - target: attack
      value: 5
      type: rage
      when: [melee, raging]
    - target: damage
      value: 5
      type: rage
      when: [melee, raging]
  notes: Your rage gives +5 to melee attacks and damage.
