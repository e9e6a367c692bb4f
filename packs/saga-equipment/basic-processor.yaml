name: Basic processor
type: equipment
icon: microchip
system:
  equipped: true
  effects:
    - { kind: grant, trait: basicProcessor }
  notes: A droid brain that knows only what it was taught. Untrained, it can use just Acrobatics,
    Climb, Jump and Perception.
