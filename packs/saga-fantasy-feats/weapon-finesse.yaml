name: Weapon Finesse
type: fantasyFeat
icon: fencer
system:
  effects:
    - kind: ability
      target: attack
      ability: dex
      when: [melee, { any: [lightWeapon, lightsabers] }]
  notes: Light weapons attack with Dexterity.
