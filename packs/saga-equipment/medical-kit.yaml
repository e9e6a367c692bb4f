name: Medical kit
type: equipment
icon: first-aid-kit
system:
  usedFor: [treatInjury]
  price: 600
  mass: 20
  notes: A medic's pack, needed to revive the dying or treat poison and disease.
