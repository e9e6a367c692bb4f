name: Sith Apprentice
type: class
icon: hooded-figure
system:
  defenses: { reflex: 2, fortitude: 2, will: 2 }
  hitDie: 10
  prestige: true
  mostLevels: 10
  forcePoints: 6
  extra: technique
  trees: [sith, armor-specialist, duelist, lightsaber-combat]
  requires:
    level: 7
    forceSensitive: true
    trained: [useTheForce]
    proficiencies: [lightsabers]
    darkSide: fallen
    judgement: One of the Sith
  notes: Sworn to a dark master.
