name: Dual Weapon Mastery I
type: feat
icon: crossed-pistols
system:
  traits: [dualWeaponMastery1]
  notes: Attacking with two weapons that you are proficient with costs −5, not −10. Needs Dexterity
    13 and base attack +1.
