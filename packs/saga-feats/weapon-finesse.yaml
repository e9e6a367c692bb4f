name: Weapon Finesse
type: feat
icon: fencer
system:
  traits: [weaponFinesse]
  notes: Attack with Dexterity when using a light melee weapon or a lightsaber. Needs base attack +1.
