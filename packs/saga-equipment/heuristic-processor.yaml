name: Heuristic processor
type: equipment
icon: processor
system:
  equipped: true
  notes: A droid brain that learns, and so tries untrained skills as anyone does. Remove the basic processor that it replaces.
