name: Acrobatic Recovery
type: talent
icon: sword-brandish
system:
  tree: jedi-guardian
  effects:
    - { kind: grant, trait: acrobaticRecovery }
  notes: An Acrobatics check of 20 keeps you on your feet when something would knock you prone.
