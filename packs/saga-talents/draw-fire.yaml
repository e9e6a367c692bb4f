name: Draw Fire
type: talent
icon: steyr-aug
system:
  tree: commando
  activations:
    - cost: swift
      who: foes
      check: persuasion
      against: will
      results:
        - { lasts: nextTurn }
      handler: drawFire
  notes: For a round, foes whose Will you beat cannot attack others within 6 squares of you, unless
    you have cover.
