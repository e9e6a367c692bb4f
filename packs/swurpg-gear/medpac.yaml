name: Medpac
type: swurpgGear
icon: first-aid-kit
system:
  kind: medpac
  range: 5
  notes: Heals 2d4 + 2 and stops bleeding.
