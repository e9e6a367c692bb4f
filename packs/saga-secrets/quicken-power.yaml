name: Quicken Power
type: secret
icon: hourglass
system:
  effects:
    - { kind: grant, trait: quickenPower }
  notes: A Force Point makes a power a swift action, and a Destiny Point a reaction.
