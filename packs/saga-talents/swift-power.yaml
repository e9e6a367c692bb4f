name: Swift Power
type: talent
icon: warlock-hood
system:
  tree: dark-side
  requires:
    has: [power-of-the-dark-side]
  effects:
    - { kind: grant, trait: swiftPower }
  notes: Once a day, use a standard or move power as a swift action.
