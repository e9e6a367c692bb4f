name: Shotosaber
type: sw5eWeapon
icon: energy-sword
system:
  kind: melee
  properties: [finesse, light]
  notes: A short lightsaber, often carried in pairs.
