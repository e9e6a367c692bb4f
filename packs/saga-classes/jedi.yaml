name: Jedi
type: class
icon: meditation
system:
  defenses: { reflex: 1, fortitude: 1, will: 1 }
  notes: A guardian trained in the Force. Starts with 30 hit points and 2 trained skills; its hit
    die is a d10.
