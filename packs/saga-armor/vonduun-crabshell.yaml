name: Vonduun crabshell
type: armor
icon: spiked-shell
system:
  reflex: 5
  fortitude: 5
  maxDexterity: 4
  mass: 5
  notes: Living armor, grown to fit and never sold.
