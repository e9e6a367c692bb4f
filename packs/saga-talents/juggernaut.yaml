name: Juggernaut
type: talent
icon: armor-upgrade
system:
  tree: armor-specialist
  requires:
    has: [armored-defense]
  traits: [juggernaut]
  notes: Armor that you know slows neither your walk nor your run.
