name: Armored Defense
type: talent
icon: armor-upgrade
system:
  tree: armor-specialist
  effects:
    - { kind: grant, trait: armoredDefense }
  notes: In armor that you know, Reflex uses your heroic level if that beats the armor's bonus.
