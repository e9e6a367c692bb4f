name: Quick Draw
type: feat
icon: crossed-pistols
system:
  bonusFor: [jedi, scoundrel, soldier]
  requires: { baseAttack: 1 }
  traits: [quickDraw]
  notes: Drawing or holstering takes only a swift action.
