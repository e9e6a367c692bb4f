name: Comlink
type: sw5eGear
icon: walkie-talkie
system:
  consumable: false
  notes: Keeps the team in touch.
