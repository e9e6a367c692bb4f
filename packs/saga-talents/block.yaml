name: Block
type: talent
icon: light-sabers
system:
  traits: [block]
  notes: With a lit lightsaber, match a melee attack roll with Use the Force to stop it. Each
    earlier Block or Deflect since your turn began costs −5.
