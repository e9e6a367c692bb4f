name: Gun Club
type: talent
icon: brass-knuckles
system:
  tree: brawler
  traits: [gunClub]
  reminder: With a bayonet fixed, the gun is a double weapon.
  notes: You can swing a gun as a club without the −5.
