name: Power of the Dark Side
type: talent
icon: warlock-hood
system:
  tree: dark-side
  requires: { darkSide: touched }
  effects:
    - { kind: grant, trait: powerOfTheDarkSide }
  notes: A Force Point on an attack can roll one more die, which raises your Dark Side Score.
