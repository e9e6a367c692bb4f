name: Quick Draw
type: feat
icon: pistol-gun
system:
  traits: [quickDraw]
  notes: Drawing or holstering a weapon is a swift action. Needs base attack +1.
