name: Distant Command
type: talent
icon: captain-hat-profile
system:
  tree: leadership
  requires:
    has: [born-leader]
  traits: [distantCommand]
  notes: Born Leader holds even out of your sight.
