name: Corellian powersuit
type: armor
icon: armor-upgrade
system:
  weight: mediumArmor
  reflex: 7
  maxDexterity: 3
  effects:
    - { target: str, value: 2, type: equipment }
  price: 10000
  mass: 20
  notes: Its motors add 2 to the Strength of a wearer who is trained in medium armor.
