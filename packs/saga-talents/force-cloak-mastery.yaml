name: Force Cloak Mastery
type: talent
icon: cape-armor
system:
  tree: jensaarai-defender
  requires:
    has: [force-cloak]
  reminder: Your cloak covers one creature for each of your levels.
  notes: Your cloak can hide others too.
