name: Sap
type: fantasyWeapon
icon: baton
system:
  grip: light
  damage: 1d6
  damageType: bludgeoning
  nonlethal: tagged
  notes: A weighted leather pouch that knocks out at no penalty.
