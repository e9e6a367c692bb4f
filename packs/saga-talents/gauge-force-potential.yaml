name: Gauge Force Potential
type: talent
icon: third-eye
system:
  tree: sense
  requires:
    has: [force-perception]
  activations:
    - { who: target, check: useTheForce, against: will, handler: gaugePotential }
  notes: Learn whether someone is Force-sensitive, and how many powers and Force Points they have.
