name: Dual Weapon Mastery II
type: feat
icon: crossed-pistols
system:
  traits: [dualWeaponMastery2]
  notes: The penalty for two weapons falls to −2. Needs the first of these feats, Dexterity 15 and
    base attack +6.
