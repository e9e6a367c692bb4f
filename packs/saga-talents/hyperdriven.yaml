name: Hyperdriven
type: talent
icon: astronaut-helmet
system:
  tree: spacer
  effects:
    - { kind: grant, trait: hyperdriven }
  notes: Once a day aboard a starship, add your class level to a roll that you have seen.
