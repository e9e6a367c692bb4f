name: Force Cloak
type: talent
icon: cape-armor
system:
  tree: jensaarai-defender
  requires: { judgement: One of the Jensaarai }
  reminder: A swift action hides you from electronic sensors and cuts your communications. Keeping
    it up takes a standard action.
  notes: You can vanish from every sensor.
