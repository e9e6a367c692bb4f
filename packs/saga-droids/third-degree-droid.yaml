name: Third-degree droid
type: species
icon: conversation
system:
  nature: droid
  traits: [droidChassis]
  languages: [Binary]
  effects:
    - { target: wis, value: 2 }
    - { target: cha, value: 2 }
    - { target: str, value: -2 }
    - { target: languages, value: 1 }
  reminder: Obeys its owner and will not harm a sentient being.
  notes: Built for protocol and service.
