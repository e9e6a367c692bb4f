name: Hidden Movement
type: talent
icon: hidden
system:
  tree: camouflage
  requires:
    has: [improved-stealth]
  traits: [hiddenMovement]
  notes: Moving fast does not hinder your Stealth.
