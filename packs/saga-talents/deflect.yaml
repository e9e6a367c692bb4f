name: Deflect
type: talent
icon: light-sabers
system:
  traits: [deflect]
  notes: With a lit lightsaber, match a ranged attack roll with Use the Force to turn it aside. Each
    earlier Block or Deflect since your turn began costs −5.
