name: Heavy battle armor
type: d6Armor
icon: layered-armor
system:
  code: 2D
  notes: Its wearer is very hard to hurt, and can barely dodge.
