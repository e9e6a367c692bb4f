name: Jury-Rigger
type: talent
icon: toolbox
system:
  tree: fringer
  effects:
    - { kind: reroll, roll: mechanics, use: juryRig }
  notes: Reroll a check to jury-rig, and keep the second result.
