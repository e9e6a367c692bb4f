name: Slugthrower pistol
type: weapon
icon: pistol-gun
system:
  group: pistols
  size: small
  damage: 2d6
  types: [piercing]
  shots: { value: 10, max: 10 }
  ammunition: clip
  price: 250
  mass: 1.4
  notes: A loud, old-fashioned handgun that fires solid shot.
