name: Sudden ward
type: fantasySpell
icon: magic-shield
system:
  cost: immediate
  defense: none
  range: 0
  effects: [{ target: reflex, value: 4, type: deflection }]
  notes: It is offered whenever its +4 Reflex would turn a hit.
