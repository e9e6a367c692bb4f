name: Burst Fire
type: feat
icon: bullets
system:
  traits: [burstFire]
  notes: Pour autofire into one target, at −5, for two more dice and five shots.
