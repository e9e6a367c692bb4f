name: Starfighter duel
ruleset: saga
order: 1
caption: >-
  Open the Scoundrel, the Soldier or the Scout Droid from the list of actors. Each has the buttons of
  their own seat in the strike fighter.
description: >-
  Three heroes in one strike fighter meet a patrol above a moon. The Scoundrel flies, the Soldier has
  the turret, and the droid keeps the shields up.

actors:
  - { from: heroes/scoundrel, items: [feats/vehicular-combat] }
  - from: heroes/soldier
    items: [{ from: feats/weapon-proficiency, system: { weaponGroup: heavy } }]
  - heroes/scout-droid
  - from: vehicles/strike-fighter
    system: { moving: true, vehicle: { scale: starship } }
    crew:
      pilot: heroes/scoundrel
      light-laser-cannon: heroes/soldier
      operator: heroes/scout-droid
      engineer: heroes/scout-droid
  - from: vehicles/tie-fighter
    system: { moving: true, vehicle: { scale: starship } }

# Places are [column, row] in squares, from 0 at the top left.
scene:
  name: High orbit
  map: orbit
  size: [16, 12]
  square: { distance: 1, units: sq }
  walls: []
  tokens:
    - { actor: vehicles/strike-fighter, at: [4, 5] }
    - { actor: vehicles/tie-fighter, name: TIE fighter 1, at: [8, 5] }
    - { actor: vehicles/tie-fighter, name: TIE fighter 2, at: [11, 3] }
