name: First-degree droid
type: species
icon: syringe
system:
  nature: droid
  traits: [droidChassis]
  languages: [Binary]
  effects:
    - { target: int, value: 2 }
    - { target: wis, value: 2 }
    - { target: str, value: -2 }
    - { target: languages, value: 1 }
  reminder: Obeys its owner and will not harm a sentient being.
  notes: Built for medicine and the sciences.
