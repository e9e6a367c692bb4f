name: Fringe Savant
type: talent
icon: toolbox
system:
  tree: fringer
  traits: [fringeSavant]
  notes: A natural 20 on a skill check in a fight gives a Force Point for that encounter.
