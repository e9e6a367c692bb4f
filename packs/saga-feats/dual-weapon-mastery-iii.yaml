name: Dual Weapon Mastery III
type: feat
icon: crossed-pistols
system:
  traits: [dualWeaponMastery3]
  notes: The penalty for two weapons is gone. Needs the second of these feats, Dexterity 17 and base
    attack +11.
