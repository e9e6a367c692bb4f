name: Dastardly Strike
type: talent
icon: backstab
system:
  tree: misfortune
  effects:
    - target: hitSteps
      value: 1
      when: [deniedDexterity]
  notes: Hitting a foe that is denied its Dexterity moves it a step down the track.
