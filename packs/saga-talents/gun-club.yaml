name: Gun Club
type: talent
icon: brass-knuckles
system:
  tree: brawler
  effects:
    - { kind: grant, trait: gunClub }
  reminder: For a double weapon, keep a fixed bayonet in hand too, and use Full attack.
  notes: You can swing a gun as a club without the −5.
