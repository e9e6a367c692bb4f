name: Weapon Proficiency
type: feat
icon: pistol-gun
system:
  asks: weaponGroup
  traits: [weaponProficiency]
  notes: You know how to use one group of weapons.
