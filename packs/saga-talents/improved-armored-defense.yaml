name: Improved Armored Defense
type: talent
icon: armor-upgrade
system:
  tree: armor-specialist
  requires:
    has: [armored-defense]
  effects:
    - { kind: grant, trait: improvedArmoredDefense }
  notes: In armor that you know, Reflex can use your heroic level plus half the armor's bonus.
