name: Dathomiri Witch
type: tree
icon: crescent-staff
system:
  force: true
  notes: The spells of Dathomir.
