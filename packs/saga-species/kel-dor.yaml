name: Kel Dor
type: species
icon: gas-mask
system:
  effects:
    - { target: dex, value: 2 }
    - { target: wis, value: 2 }
    - { target: con, value: -2 }
    - { kind: grant, trait: lowLight }
    - { kind: reroll, roll: useTheForce, use: searchFeelings, keepsBest: true }
    - { kind: reroll, roll: useTheForce, use: senseForce, keepsBest: true }
  startingGear: [breath-mask]
  languages: [Basic, Kel Dor]
  reminder: Needs a mask and goggles away from its home world.
  notes: Masked, with a feel for the Force.
