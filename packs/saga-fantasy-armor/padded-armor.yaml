name: Padded armor
type: fantasyArmor
icon: leather-vest
system:
  weight: lightArmor
  reflex: 1
  maxDexterity: 8
  notes: Quilted cloth.
