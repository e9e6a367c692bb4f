name: Spacehound
type: talent
icon: astronaut-helmet
system:
  tree: spacer
  reminder: Low or no gravity does not hinder your attacks, and you are proficient with starship weapons.
  notes: You were raised between the stars.
