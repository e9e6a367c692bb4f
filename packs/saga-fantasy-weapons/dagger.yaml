name: Dagger
type: fantasyWeapon
icon: plain-dagger
system:
  grip: light
  damage: 1d4
  damageType: piercing
  throwable: true
  notes: A short blade that can be thrown, and used in a grapple.
