name: Weaken Resolve
type: talent
icon: public-speaker
system:
  tree: influence
  requires:
    has: [presence]
  effects:
    - { kind: grant, trait: weakenResolve }
  reminder: Whoever plays the foe moves it away.
  notes:
    Once a round, when your damage meets a lesser foe's threshold, a Persuasion check can send it
    running.
