name: Unbalance Opponent
type: talent
icon: brass-knuckles
system:
  tree: brawler
  requires:
    has: [expert-grappler]
  activations:
    - cost: free
      who: target
      results:
        - effects:
            - { kind: grant, trait: unbalancing }
          againstTarget: true
          lasts: encounter
      handler: unbalance
  notes: Name one foe within a size of you. It adds no Strength to its attacks on you.
