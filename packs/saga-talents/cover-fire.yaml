name: Cover Fire
type: talent
icon: steyr-aug
system:
  tree: commando
  requires:
    has: [battle-analysis]
  traits: [coverFire]
  notes: When you fire a pistol or a rifle, allies within 6 squares have +1 Reflex until your next
    turn.
