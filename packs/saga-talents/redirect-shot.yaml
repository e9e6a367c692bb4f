name: Redirect Shot
type: talent
icon: light-sabers
system:
  tree: lightsaber-combat
  requires:
    has: [deflect]
    baseAttack: 5
  effects:
    - { kind: grant, trait: redirectShot }
  notes: Once a round, a single bolt that you deflect becomes your own attack.
