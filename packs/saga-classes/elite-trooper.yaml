name: Elite Trooper
type: class
icon: upgrade
system:
  defenses: { reflex: 2, fortitude: 4 }
  notes: A veteran who keeps going when hit. A prestige class of 10 levels; its hit die is a d12.
