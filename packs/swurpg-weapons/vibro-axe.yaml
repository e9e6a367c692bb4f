name: Vibro-axe
type: swurpgWeapon
icon: battle-axe
system:
  kind: melee
  damage: 1d12
  damageType: kinetic
  notes: The heaviest blade that a strong arm can swing.
