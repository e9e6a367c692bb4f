name: Distant Power
type: secret
icon: radio-tower
system:
  effects:
    - { kind: grant, trait: distantPower }
  notes: A Force Point makes a power reach ten times as far, and a Destiny Point across a star system.
