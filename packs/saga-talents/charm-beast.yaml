name: Charm Beast
type: talent
icon: crescent-staff
system:
  tree: dathomiri-witch
  requires: { judgement: A witch of Dathomir }
  effects:
    - { kind: grant, trait: charmBeast }
  notes: Use the Force stands in for Persuasion with animals.
