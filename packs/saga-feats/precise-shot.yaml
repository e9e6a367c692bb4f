name: Precise Shot
type: feat
icon: on-target
system:
  traits: [preciseShot]
  notes: Shoot into a melee without the −5 penalty. Needs Point-Blank Shot.
