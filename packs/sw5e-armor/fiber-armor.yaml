name: Fiber armor
type: sw5eArmor
icon: kevlar-vest
system:
  armorClass: 12
  notes: The best protection that leaves all of your Dexterity.
