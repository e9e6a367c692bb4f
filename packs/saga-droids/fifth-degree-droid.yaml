name: Fifth-degree droid
type: species
icon: tracked-robot
system:
  nature: droid
  traits: [droidChassis]
  languages: [Binary]
  effects:
    - { target: str, value: 4 }
    - { target: int, value: -4 }
    - { target: cha, value: -4 }
    - { target: languages, value: 1 }
  reminder: Obeys its owner and will not harm a sentient being.
  notes: Built for labor.
