name: Juggernaut
type: talent
icon: armor-upgrade
system:
  tree: armor-specialist
  requires:
    has: [armored-defense]
  effects:
    - { kind: suppress, ignores: armorSpeed, when: [trainedArmor] }
  notes: Armor that you know slows neither your walk nor your run.
