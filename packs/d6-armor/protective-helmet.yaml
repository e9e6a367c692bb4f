name: Protective helmet
type: d6Armor
icon: astronaut-helmet
system:
  code: "+1"
  notes: A pip more against damage, and a pip off Dexterity.
