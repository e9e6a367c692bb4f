name: Jedi Knight
type: class
icon: sword-brandish
system:
  defenses: { reflex: 2, fortitude: 2, will: 2 }
  notes: A Jedi who has passed the trials. A prestige class of 10 levels; its hit die is a d10.
