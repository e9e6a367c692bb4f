name: Attune Armor
type: talent
icon: cape-armor
system:
  tree: jensaarai-defender
  requires: { judgement: One of the Jensaarai }
  effects:
    - { kind: grant, trait: attuneArmor }
  activations:
    - { cost: full, costsForcePoint: true, handler: attuneArmor }
  notes: Bond with one suit of armor. For you it gives 2 more Reflex and allows 1 more Dexterity.
