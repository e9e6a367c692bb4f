name: Inspire Zeal
type: talent
icon: laurel-crown
system:
  tree: inspiration
  requires:
    has: [ignite-fervor]
  effects:
    - { kind: grant, trait: inspireZeal }
  notes: When an ally in sight knocks a foe down the track, the foe goes one step further.
