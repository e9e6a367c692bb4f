name: Block
type: talent
icon: sabers-choc
system:
  tree: lightsaber-combat
  effects:
    - { kind: grant, trait: block }
  notes: Turn a melee attack aside with a lit lightsaber and a Use the Force check.
