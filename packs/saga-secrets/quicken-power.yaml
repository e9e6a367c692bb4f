name: Quicken Power
type: secret
icon: hourglass
system:
  traits: [quickenPower]
  notes: A Force Point makes a power a swift action, and a Destiny Point a reaction.
