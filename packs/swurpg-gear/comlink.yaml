name: Comlink
type: swurpgGear
icon: walkie-talkie
system:
  consumable: false
  notes: Keeps the team in touch.
