name: Sporting blaster pistol
type: weapon
icon: ray-gun
system:
  group: pistols
  size: small
  damage: 3d4
  types: [energy]
  stun: setting
  shots: { value: 100, max: 100 }
  ammunition: powerPack
  notes: "A slim target pistol. It is accurate: switch off the penalty at short range."
