name: Shaped Power
type: secret
icon: magic-swirl
system:
  effects:
    - { kind: grant, trait: shapedPower }
  notes: A Force Point turns a power's cone into a line five times as long. With a Destiny Point it
    strikes only whom you choose.
