name: Uncanny Dodge I
type: talent
icon: beast-eye
system:
  tree: awareness
  requires:
    has: [improved-initiative]
  effects:
    - { kind: grant, trait: uncannyDodge }
  notes: You keep your Dexterity to Reflex when flat-footed or struck from hiding.
