name: Strong in the Force
type: feat
icon: star-swirl
system:
  bonusFor: [jedi]
  traits: [strongInTheForce]
  notes: Your Force Points roll d8s.
