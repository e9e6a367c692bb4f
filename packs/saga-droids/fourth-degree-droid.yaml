name: Fourth-degree droid
type: species
icon: robot-golem
system:
  nature: droid
  traits: [droidChassis]
  languages: [Binary]
  effects:
    - { target: dex, value: 2 }
    - { target: int, value: -2 }
    - { target: cha, value: -2 }
    - { target: languages, value: 1 }
  reminder: Obeys its owner.
  notes: Built for security and war.
