name: Jedi
type: class
icon: meditation
system:
  defenses: { reflex: 1, fortitude: 1, will: 1 }
  hitDie: 10
  startingHitPoints: 30
  trainedSkills: 2
  classSkills:
    [
      acrobatics,
      bureaucracy,
      endurance,
      galacticLore,
      initiative,
      jump,
      lifeSciences,
      mechanics,
      perception,
      physicalSciences,
      pilot,
      socialSciences,
      tactics,
      technology,
    ]
  credits: { dice: 3d4, times: 100 }
  startingFeats:
    - { key: force-sensitivity }
    - { key: weapon-proficiency, choice: lightsabers }
    - { key: weapon-proficiency, choice: simple }
  startingGear: [lightsaber]
  trees: [jedi-consular, jedi-guardian, jedi-sentinel, lightsaber-combat]
  requires: { living: true }
  notes: A guardian trained in the Force and the lightsaber.
