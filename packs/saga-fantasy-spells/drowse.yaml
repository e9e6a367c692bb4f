name: Drowse
type: fantasySpell
icon: knocked-out-stars
system:
  defense: will
  area: radius
  areaSize: 1
  damage: 2d6
  damageType: untyped
  nonlethal: true
  notes: Heavy sleep presses on everyone around a square.
