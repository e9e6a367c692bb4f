name: Quick Draw
type: feat
icon: crossed-pistols
system:
  bonusFor: [jedi, scoundrel, soldier]
  requires: { baseAttack: 1 }
  effects:
    - { kind: cost, action: draw, cost: swift }
    - { kind: cost, action: holster, cost: swift }
  notes: Drawing or holstering takes only a swift action.
