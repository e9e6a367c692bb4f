name: Gunslinger
type: class
icon: crossed-pistols
system:
  defenses: { reflex: 4, will: 2 }
  notes: Trusts a pistol above all else. A prestige class of 10 levels; its hit die is a d8.
