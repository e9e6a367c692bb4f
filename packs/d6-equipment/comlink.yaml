name: Comlink
type: d6Equipment
icon: walkie-talkie
system:
  notes: Talks to other comlinks nearby.
