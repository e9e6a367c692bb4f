name: Stellar Warrior
type: talent
icon: astronaut-helmet
system:
  tree: spacer
  requires:
    has: [spacehound]
  effects:
    - { kind: grant, trait: stellarWarrior }
  notes: A natural 20 on an attack aboard a starship gives a Force Point for that encounter.
