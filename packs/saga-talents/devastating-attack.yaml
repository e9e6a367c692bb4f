name: Devastating Attack
type: talent
icon: bullseye
system:
  tree: weapon-specialist
  asks: weaponGroup
  requires: { proficient: true }
  effects:
    - { target: foeThreshold, value: -5 }
  notes: With one group of weapons, your target's threshold counts as 5 lower.
