name: Weapon Finesse
type: feat
icon: piercing-sword
system:
  bonusFor: [jedi, noble]
  requires: { baseAttack: 1 }
  effects:
    - kind: ability
      target: attack
      ability: dex
      when: [melee, { any: [lightWeapon, lightsabers] }]
  notes: Light melee weapons and lightsabers attack with Dexterity, if that is better.
