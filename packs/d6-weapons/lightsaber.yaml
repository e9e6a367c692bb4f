name: Lightsaber
type: d6Weapon
icon: light-sabers
system:
  kind: close
  skill: melee
  ownSkill: Lightsaber
  damage: 5D
  difficulty: 20
  notes: Strength adds nothing to it. A wielder with a skill named Lightsaber rolls that.
