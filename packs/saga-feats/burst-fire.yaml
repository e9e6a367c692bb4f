name: Burst Fire
type: feat
icon: machine-gun
system:
  requires:
    proficiencies: [heavy]
  effects:
    - { kind: grant, trait: burstFire }
  notes: Put five shots of autofire into one target, at −5 to hit for two more dice.
