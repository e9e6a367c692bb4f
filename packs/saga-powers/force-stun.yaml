name: Force Stun
type: power
icon: knocked-out-stars
system:
  notes: Overwhelm a foe's senses.
