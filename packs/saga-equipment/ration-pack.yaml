name: Ration pack
type: equipment
icon: canned-fish
system:
  notes: Dull food that keeps for years.
