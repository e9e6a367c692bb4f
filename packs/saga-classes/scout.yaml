name: Scout
type: class
icon: compass
system:
  baseAttack: threeQuarters
  defenses: { reflex: 2, fortitude: 1 }
  hitDie: 8
  startingHitPoints: 24
  trainedSkills: 5
  classSkills:
    [
      bureaucracy,
      climb,
      endurance,
      galacticLore,
      initiative,
      jump,
      lifeSciences,
      mechanics,
      perception,
      physicalSciences,
      pilot,
      ride,
      socialSciences,
      stealth,
      survival,
      swim,
      tactics,
      technology,
    ]
  credits: { dice: 3d4, times: 250 }
  startingFeats:
    - { key: shake-it-off }
    - { key: weapon-proficiency, choice: pistols }
    - { key: weapon-proficiency, choice: rifles }
    - { key: weapon-proficiency, choice: simple }
  bonusFeats:
    - { key: weapon-proficiency, choice: advancedMelee }
  trees: [awareness, camouflage, fringer, survivor]
  notes: At home beyond the edge of the map.
