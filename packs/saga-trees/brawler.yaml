name: Brawler
type: tree
icon: brass-knuckles
system:
  notes: Fighting up close.
