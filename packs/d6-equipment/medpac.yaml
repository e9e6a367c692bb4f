name: Medpac
type: d6Equipment
icon: first-aid-kit
system:
  medpac: true
  notes: One use, with the medicine skill. A success heals one wound level.
