name: Stormtrooper armor
type: armor
icon: shoulder-armor
system:
  reflex: 6
  fortitude: 2
  maxDexterity: 3
  effects:
    - { target: perception, value: 2, type: equipment }
    - { kind: grant, trait: lowLight }
  price: 8000
  mass: 10
  notes: Full plating, with sensors in the helmet that sharpen Perception and see in dim light.
