name: Human
type: species
icon: person
system:
  effects:
    - { target: feats, value: 1 }
    - { target: trainedSkills, value: 1 }
  languages: [Basic]
  notes: Found everywhere and good at anything. One more feat and one more trained skill.
