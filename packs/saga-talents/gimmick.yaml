name: Gimmick
type: talent
icon: computing
system:
  tree: slicer
  activations:
    - cost: swift
  reminder: The GM says what is routine, and what the computer does.
  notes: A routine command to a computer takes you only a swift action.
