name: Armor Specialist
type: tree
icon: armor-upgrade
system:
  notes: Getting the most from armor.
