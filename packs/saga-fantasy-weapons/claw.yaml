name: Claw
type: fantasyWeapon
icon: claw-slashes
system:
  grip: limb
  damage: 1d4
  damageType: slashing
  notes: Never drawn, but it needs an empty hand.
