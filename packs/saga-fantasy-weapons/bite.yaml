name: Bite
type: fantasyWeapon
icon: fangs
system:
  kind: melee
  grip: body
  damage: 1d6
  damageType: piercing
  notes: Never drawn, and never dropped.
