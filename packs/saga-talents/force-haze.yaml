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
  reminder: The haze counts in attacks. Tokens stay visible, and the GM rules on anything else.
  notes: Hide one creature for each class level, for a minute, from foes whose Will you meet.
