name: Medpac
type: equipment
icon: medical-pack
system:
  price: 100
  mass: 1
  notes: Dressings and drugs for one attempt at first aid.
