name: Distant Command
type: talent
icon: captain-hat-profile
system:
  tree: leadership
  requires:
    has: [born-leader]
  effects:
    - { kind: suppress, ignores: losingSight }
  notes: Born Leader holds even out of your sight.
