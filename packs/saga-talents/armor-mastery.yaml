name: Armor Mastery
type: talent
icon: armor-upgrade
system:
  tree: armor-specialist
  requires:
    has: [armored-defense]
  effects:
    - target: maxDexterity
      value: 1
      when: [trainedArmor]
  notes: Armor that you know allows one more point of Dexterity.
