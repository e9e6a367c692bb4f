name: Protective vest
type: d6Armor
icon: kevlar-vest
system:
  code: "+1"
  notes: A pip more against damage. It adds up with a helmet.
