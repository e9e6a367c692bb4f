name: Armored flight suit
type: swurpgArmor
icon: space-suit
system:
  armorClass: 5
  maxDexterity: 3
  notes: For pilots who expect to be shot at on the ground too.
