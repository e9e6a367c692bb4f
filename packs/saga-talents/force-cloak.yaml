name: Force Cloak
type: talent
icon: cape-armor
system:
  tree: jensaarai-defender
  requires: { judgement: One of the Jensaarai }
  activations:
    - cost: swift
    - name: Sustain Force Cloak
      cost: standard
  reminder: While it lasts, electronic sensors miss you and your communications are cut.
  notes: A swift action hides you from every sensor, and a standard action keeps it up.
