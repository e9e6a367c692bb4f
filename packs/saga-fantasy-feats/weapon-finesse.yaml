name: Weapon Finesse
type: fantasyFeat
icon: fencer
system:
  traits: [weaponFinesse]
  notes: Light weapons attack with Dexterity.
