name: Devastating Power
type: secret
icon: focused-lightning
system:
  effects:
    - { kind: grant, trait: devastatingPower }
  notes: A Force Point adds half again to a power's dice, and a Destiny Point doubles them.
