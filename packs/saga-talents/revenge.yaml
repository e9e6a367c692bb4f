name: Revenge
type: talent
icon: warlock-hood
system:
  tree: dark-side
  requires:
    has: [dark-presence]
  traits: [revenge]
  notes: When an ally of your level or more falls in your sight, you have +2 to hit and damage for
    the encounter.
