name: Second Skin
type: talent
icon: armor-upgrade
system:
  tree: armor-specialist
  requires:
    has: [armored-defense]
  effects:
    - target: armorBonus
      value: 1
      when: [trainedArmor]
    - target: armorFortitude
      value: 1
      when: [trainedArmor]
  notes: Armor that you know gives 1 more to Reflex and to Fortitude.
