name: Blast helmet and vest
type: swurpgArmor
icon: kevlar-vest
system:
  armorClass: 2
  maxDexterity: 5
  notes: What most guards are issued.
