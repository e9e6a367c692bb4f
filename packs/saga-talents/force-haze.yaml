name: Force Haze
type: talent
icon: third-eye
system:
  tree: jedi-sentinel
  requires:
    has: [clear-mind]
  activations:
    - costsForcePoint: true
      who: foes
      check: useTheForce
      against: will
      results:
        - { lasts: minute }
      handler: forceHaze
  reminder: The GM keeps track of who is hidden from whom. Any attack ends the haze.
  notes: Hide one creature for each class level, for a minute, from foes whose Will you meet.
