name: Mobility
type: feat
icon: jump-across
system:
  bonusFor: [jedi, scoundrel, scout]
  requires:
    has: [dodge]
  effects:
    - target: reflex
      value: 5
      type: dodge
      when: [opportunity, moving]
  notes: +5 Reflex against the attacks that your movement provokes.
