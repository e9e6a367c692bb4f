name: Fuel canister
type: equipment
icon: flame
system:
  ammunition: fuel
  notes: Refills a flamethrower.
