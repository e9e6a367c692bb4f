name: Throw
type: feat
icon: falling
system:
  traits: [throw]
  notes: A foe you trip is hurled away and takes your unarmed damage. Needs Trip.
