name: Sneak Attack
type: talent
icon: backstab
system:
  tree: misfortune
  mostPicks: 10
  effects:
    - target: bonusDice
      value: 1
      when: [deniedDexterity, close]
  notes:
    +1d6 damage for each pick against a foe that is denied its Dexterity, in melee or from within
    6 squares.
