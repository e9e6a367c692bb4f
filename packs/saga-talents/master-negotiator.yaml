name: Master Negotiator
type: talent
icon: conversation
system:
  tree: jedi-consular
  requires:
    has: [adept-negotiator]
  effects:
    - { kind: grant, trait: masterNegotiator }
  notes: Adept Negotiator moves its target two steps.
