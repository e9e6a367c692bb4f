name: Third-degree droid
type: species
icon: conversation
system:
  nature: droid
  languages: [Binary]
  effects:
    - { target: wis, value: 2 }
    - { target: cha, value: 2 }
    - { target: str, value: -2 }
    - { target: languages, value: 1 }
    - { kind: grant, trait: droidChassis }
  startingGear: [heuristic-processor]
  reminder: Obeys its owner and will not harm a sentient being. Disease, radiation and vacuum do
    nothing to it. After 100 hours it must shut down for one, or each further hour risks a
    persistent step down the condition track.
  notes: Built for protocol and service.
