name: Linked Defense
type: talent
icon: cape-armor
system:
  tree: jensaarai-defender
  requires: { judgement: One of the Jensaarai }
  activations:
    - { cost: swift, who: ally, handler: linkedDefense }
  notes: Give up as much as 5 of your attack bonus, and add it to an ally's Reflex until your next
    turn.
