name: Vehicular Combat
type: feat
icon: jet-fighter
system:
  bonusFor: [scoundrel, scout, soldier]
  requires:
    trained: [pilot]
  reminder: Once a round, cancel a hit on your vehicle with a Pilot check that meets the attack roll.
  notes: You can jink a vehicle out of harm's way, and know its pilot's weapons.
