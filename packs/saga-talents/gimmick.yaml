name: Gimmick
type: talent
icon: computing
system:
  tree: slicer
  reminder: A routine command to a computer takes you a swift action.
  notes: You are quick at a terminal.
