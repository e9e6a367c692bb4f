name: Weapon Finesse
type: feat
icon: piercing-sword
system:
  bonusFor: [jedi, noble]
  requires: { baseAttack: 1 }
  traits: [weaponFinesse]
  notes: Light melee weapons and lightsabers attack with Dexterity, if that is better.
