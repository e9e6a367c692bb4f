name: Withering touch
type: fantasySpell
icon: crowned-skull
system:
  defense: fortitude
  range: 1
  affliction: { dice: 1d4, ability: str, drain: true }
  notes: It drains Strength, which rest does not bring back.
