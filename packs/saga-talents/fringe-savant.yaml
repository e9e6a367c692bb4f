name: Fringe Savant
type: talent
icon: toolbox
system:
  tree: fringer
  effects:
    - { kind: grant, trait: fringeSavant }
  notes: A natural 20 on a skill check in a fight gives a Force Point for that encounter.
