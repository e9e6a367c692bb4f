name: Spacehound
type: talent
icon: astronaut-helmet
system:
  tree: spacer
  effects:
    - { kind: grant, trait: starshipWeapons }
  reminder: Low or no gravity does not hinder your attacks.
  notes: You were raised between the stars.
