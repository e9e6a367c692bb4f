name: Surgery kit
type: equipment
icon: scalpel
system:
  usedFor: [treatInjury]
  price: 1000
  mass: 10
  notes: The instruments for operating in the field.
