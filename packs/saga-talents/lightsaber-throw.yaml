name: Lightsaber Throw
type: talent
icon: light-sabers
system:
  tree: lightsaber-combat
  effects:
    - { kind: grant, trait: lightsaberThrow }
  notes: Throw a lightsaber without penalty. From within 6 squares, a check of 20 calls it back.
