name: Rapid Shot
type: feat
icon: machine-gun
system:
  traits: [rapidShot]
  notes: Two shots as one attack, at −2 (−5 under Strength 13), for one more damage die. Needs base
    attack +1.
