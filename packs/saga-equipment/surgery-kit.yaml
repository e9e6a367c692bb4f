name: Surgery kit
type: equipment
icon: scalpel
system:
  usedFor: [treatInjury]
  notes: The instruments for operating in the field.
