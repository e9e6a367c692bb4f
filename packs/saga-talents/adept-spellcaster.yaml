name: Adept Spellcaster
type: talent
icon: crescent-staff
system:
  tree: dathomiri-witch
  requires: { judgement: A witch of Dathomir }
  effects:
    - { kind: grant, trait: adeptSpellcaster }
    - { kind: reroll, roll: useTheForce, use: unhurriedPower }
  notes: Take a full round over a power, and you may reroll its check.
