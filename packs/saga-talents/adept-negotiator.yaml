name: Adept Negotiator
type: talent
icon: conversation
system:
  tree: jedi-consular
  activations:
    - who: target
      check: persuasion
      against: will
      descriptors: [mindAffecting]
      results:
        - { steps: 1 }
      handler: adeptNegotiator
  notes: Talk a foe down the condition track. At the bottom it stops fighting, unless it is attacked.
