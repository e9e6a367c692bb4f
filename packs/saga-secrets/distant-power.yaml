name: Distant Power
type: secret
icon: radio-tower
system:
  traits: [distantPower]
  notes: A Force Point makes a power reach ten times as far, and a Destiny Point across a star system.
