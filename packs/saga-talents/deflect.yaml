name: Deflect
type: talent
icon: shield-reflect
system:
  tree: lightsaber-combat
  effects:
    - { kind: grant, trait: deflect }
  notes: Turn a shot aside with a lit lightsaber and a Use the Force check.
