name: Fourth-degree droid
type: species
icon: robot-golem
system:
  nature: droid
  languages: [Binary]
  effects:
    - { target: dex, value: 2 }
    - { target: int, value: -2 }
    - { target: cha, value: -2 }
    - { target: languages, value: 1 }
    - { kind: grant, trait: droidChassis }
  startingGear: [heuristic-processor]
  reminder: Obeys its owner. Disease, radiation and vacuum do nothing to it. After 100 hours it must
    shut down for one, or each further hour risks a persistent step down the condition track.
  notes: Built for security and war.
