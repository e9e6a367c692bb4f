name: Improved Force Trance
type: technique
icon: meditation
system:
  traits: [improvedTrance]
  notes: A trance heals twice your level each hour.
