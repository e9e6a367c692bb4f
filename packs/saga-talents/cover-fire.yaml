name: Cover Fire
type: talent
icon: steyr-aug
system:
  tree: commando
  requires:
    has: [battle-analysis]
  effects:
    - kind: trigger
      on: attacks
      when: [ranged, { any: [pistols, rifles] }]
      who: allies
      range: 6
      needsSight: false
      results:
        - { effects: [{ target: reflex, value: 1 }] }
  notes: When you fire a pistol or a rifle, allies within 6 squares have +1 Reflex until your next turn.
