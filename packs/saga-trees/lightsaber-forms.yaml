name: Lightsaber Forms
type: tree
icon: energy-sword
system:
  notes: A prestige tree. Add its talents from your own books.
