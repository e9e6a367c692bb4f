name: Lightsaber
type: sw5eWeapon
icon: light-sabers
system:
  kind: melee
  properties: [versatile]
  secondDamage: 2d4
  notes: A blade of light, for one hand or two.
