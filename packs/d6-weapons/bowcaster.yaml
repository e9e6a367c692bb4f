name: Bowcaster
type: d6Weapon
icon: crossbow
system:
  damage: 4D
  range: { short: 10, medium: 30, long: 50 }
  ownSkill: Bowcaster
  notes: Throws an explosive quarrel. A wielder with a skill named Bowcaster rolls that.
