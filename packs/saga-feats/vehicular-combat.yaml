name: Vehicular Combat
type: feat
icon: jet-fighter
system:
  bonusFor: [scoundrel, scout, soldier]
  requires:
    trained: [pilot]
  effects:
    - { kind: grant, trait: vehicularCombat }
  notes: You can jink a vehicle out of harm's way, and know its pilot's weapons.
