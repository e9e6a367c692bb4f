name: Bounty Hunter
type: class
icon: human-target
system:
  defenses: { reflex: 4, fortitude: 2 }
  notes: Studies a quarry, then brings it in. A prestige class of 10 levels; its hit die is a d10.
