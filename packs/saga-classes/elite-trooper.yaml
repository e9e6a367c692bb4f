name: Elite Trooper
type: class
icon: upgrade
system:
  defenses: { reflex: 2, fortitude: 4 }
  hitDie: 12
  prestige: true
  mostLevels: 10
  forcePoints: 6
  extra: none
  trees: [weapon-master, camouflage, commando]
  requires:
    baseAttack: 7
    proficiencies: [lightArmor, mediumArmor]
    has: [martial-arts-i, point-blank-shot]
    talents:
      count: 1
      trees: [armor-specialist, commando, weapon-specialist]
  effects:
    - { target: reduction, value: 1, scale: halfClassLevel }
    - { kind: grant, trait: delayDamage }
  notes: Shrugs off wounds that would stop anyone else.
