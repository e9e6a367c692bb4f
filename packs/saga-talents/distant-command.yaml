name: Distant Command
type: talent
icon: captain-hat-profile
system:
  tree: leadership
  requires:
    has: [born-leader]
  effects:
    - { kind: grant, trait: distantCommand }
  notes: Born Leader holds even out of your sight.
