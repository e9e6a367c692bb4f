name: Medpac
type: equipment
icon: medical-pack
system:
  notes: Dressings and drugs for one attempt at first aid.
