name: Second-degree droid
type: species
icon: lightning-spanner
system:
  nature: droid
  traits: [droidChassis]
  languages: [Binary]
  effects:
    - { target: int, value: 2 }
    - { target: cha, value: -2 }
    - { target: languages, value: 1 }
  reminder: Obeys its owner and will not harm a sentient being.
  notes: Built for engineering and astrogation.
