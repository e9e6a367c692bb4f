name: Stun baton
type: swurpgWeapon
icon: baton
system:
  kind: melee
  properties: [stun]
  damageType: electric
  notes: Set to stun, it deals no damage and forces a Constitution save.
