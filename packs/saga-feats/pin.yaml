name: Pin
type: feat
icon: pin
system:
  traits: [pin]
  notes: Win a grapple to keep the foe from acting until your next turn. Needs base attack +1.
