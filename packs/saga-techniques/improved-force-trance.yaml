name: Improved Force Trance
type: technique
icon: meditation
system:
  effects:
    - { kind: adjust, constant: tranceHealing, to: 2 }
  notes: A trance heals twice your level each hour.
