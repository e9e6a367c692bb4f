name: Rapid Shot
type: feat
icon: bullets
system:
  bonusFor: [scoundrel, scout, soldier]
  requires: { baseAttack: 1 }
  traits: [rapidShot]
  notes: Two shots as one attack, at −2 for one more die. It is −5 with Strength under 13.
