name: Charm Beast
type: talent
icon: crescent-staff
system:
  tree: dathomiri-witch
  requires: { judgement: A witch of Dathomir }
  traits: [charmBeast]
  notes: Use the Force stands in for Persuasion with animals.
