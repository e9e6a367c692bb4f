name: Bite
type: fantasyWeapon
icon: fangs
system:
  grip: body
  damage: 1d6
  damageType: piercing
  notes: Never drawn, and never dropped.
