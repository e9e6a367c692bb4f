name: Starship Raider
type: talent
icon: astronaut-helmet
system:
  tree: spacer
  requires:
    has: [spacehound]
  effects:
    - target: attack
      value: 1
      when: [aboard]
  notes: +1 to hit aboard a starship.
