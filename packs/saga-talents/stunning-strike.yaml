name: Stunning Strike
type: talent
icon: brass-knuckles
system:
  tree: brawler
  requires:
    has: [melee-smash]
  effects:
    - target: thresholdSteps
      value: 1
      when: [melee]
  notes: Melee damage that meets the threshold moves the foe one step further down the track.
