name: Rapid Strike
type: feat
icon: gladius
system:
  traits: [rapidStrike]
  notes: Two blows as one attack, at −2, for one more damage die. Under Dexterity 13 it is −5,
    unless the weapon is light. Needs base attack +1.
