name: Penetrating Attack
type: talent
icon: bullseye
system:
  tree: weapon-specialist
  asks: weaponGroup
  requires:
    hasForSame: [weapon-focus]
  effects:
    - { target: foeReduction, value: -5 }
  notes: With one group of weapons, your target's damage reduction counts as 5 lower.
