name: Hold-out blaster
type: weapon
icon: ray-gun
system:
  group: pistols
  size: tiny
  damage: 3d4
  types: [energy]
  range: { long: 0 }
  shots: { value: 6, max: 6 }
  ammunition: energyCell
  price: 300
  mass: 0.5
  activations:
    - name: Hide it
      cost: free
      results:
        - effects:
            - { target: stealth, value: 5, type: equipment }
          lasts: thisTurn
          spentBy: check
          says: The next Stealth check gains +5, to hide this blaster.
  notes: Fits in a sleeve, and cannot reach long range.
