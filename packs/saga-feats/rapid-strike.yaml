name: Rapid Strike
type: feat
icon: wave-strike
system:
  bonusFor: [jedi, soldier]
  requires: { baseAttack: 1 }
  traits: [rapidStrike]
  notes: Two blows as one attack, at −2 for one more die. It is −5 with Dexterity under 13, unless
    the weapon is light.
