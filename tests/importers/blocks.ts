// These blocks are our own. Some of their numbers are off from the rules on purpose, as a book's can be.

export const WARDEN = `Dock Warden CL 5
Medium Human nonheroic 3/soldier 4
Force 2; Dark Side 1
Init +10; Senses low-light vision; Perception +9
Languages Basic, Huttese
Defenses Ref 19 (flat-footed 17), Fort 19, Will 15
hp 48; Threshold 19
Speed 6 squares
Melee shock glaive +8 (2d8+4) or
Ranged blaster pistol +9 (3d6+2) or
Ranged blaster pistol +7 (4d6+2) with Rapid Shot or
Ranged blaster pistol +10 (3d6+3) with Point Blank Shot or
Ranged blaster pistol +4/+4 (3d6+2) with Double Attack or
Ranged frag grenade +8 (4d6+2, 2-square burst)
Base Atk +6; Grp +8
Atk Options Point Blank Shot, Rapid Shot
Abilities Str 14, Dex 15, Con 12, Int 10, Wis 12, Cha 9
Talents Indomitable, Harbor Sense
Feats Armor Proficiency (light), Double Attack (pistols), Point Blank Shot, Rapid Shot, Weapon Proficiency (pistols, simple weapons)
Skills Initiative +10, Knowledge (bureaucracy) +8, Perception +9
Possessions blaster pistol, 3 frag grenades, warden's coat (+6 armor, +2 equipment), comlink, brass whistle, 1,200 credits`;

export const WARDEN_VALUES = {
  name: "Dock Warden",
  reflex: 19,
  flatFooted: 17,
  fortitude: 19,
  will: 15,
  hp: 48,
  threshold: 19,
  initiative: 10,
  speed: 6,
  baseAttack: 6,
  abilities: { str: 14, dex: 15, con: 12, int: 10, wis: 12, cha: 9 },
  attacks: [
    { bonus: 8, damage: "2d8+4" },
    { bonus: 9, damage: "3d6+2" },
    { bonus: 7, damage: "4d6+2" },
    { bonus: 10, damage: "3d6+3" },
    { bonus: 4, damage: "3d6+2" },
    { bonus: 8, damage: "4d6+2" },
  ],
};

export const MAULER = `==Marsh Mauler Statistics (CL 5)==
Large [[Beast]] 6

'''[[Initiative]]:''' +2; '''Senses:''' [[Darkvision]], [[Perception]] +8
===Defenses===
[[Reflex Defense]]: 12 ([[Flat-Footed]]: 12), [[Fortitude Defense]]: 14, [[Will Defense]]: 10

Hit Points: 51, [[Damage Threshold]]: 19
===Offense===
'''Speed:''' 4 Squares, Swim 8 Squares

'''Melee:''' [[Claw (Weapon)|Claws]] (2) +7* (1d6+11)

'''Ranged:''' By Weapon +3

'''[[Base Attack Bonus]]:''' +4, '''[[Grapple]]:''' +15

''*Includes 3 points of [[Power Attack]]''
===Base Stats===
'''Abilities:''' [[Strength]] 22, [[Dexterity]] 9, [[Constitution]] 18, [[Intelligence]] 2, [[Wisdom]] 11, [[Charisma]] 6

'''[[Feats]]:''' [[Power Attack]], [[Skill Training (Perception)]]`;

export const MAULER_VALUES = {
  name: "Marsh Mauler",
  reflex: 12,
  flatFooted: 12,
  fortitude: 14,
  will: 10,
  hp: 51,
  threshold: 19,
  initiative: 2,
  speed: 4,
  baseAttack: 4,
  abilities: { str: 22, dex: 9, con: 18, int: 2, wis: 11, cha: 6 },
  attacks: [{ bonus: 7, damage: "1d6+11" }, { bonus: 3 }],
};

export const CUTTER = `## *Heron*-Class Cutter Statistics (CL 12)
Colossal (Frigate) [Capital Ship](https://example.org/wiki/Capital_Ship)

**[Initiative](https://example.org/wiki/Initiative):** -2; **Senses:** Perception +6
### Defenses
[Reflex Defense](https://example.org/wiki/Reflex_(Vehicles)): 14 (Flat-Footed: 12), Fortitude Defense: 36; +12 Armor

Hit Points: 1,050; Damage Reduction: 15; Shield Rating: 60; Damage Threshold: 136
### Offense
**Speed:** Fly 12 Squares (Character Scale), Fly 3 Squares (Starship Scale); (Maximum Velocity 900 km/h)

**Ranged:** Light Turbolaser, Batteries (2) +10* (See Below)

**Ranged:** Laser Cannons +7 (See Below)

**Base Attack Bonus:** +2; **Grapple:** +53
### Abilities
Strength: 62, Dexterity: 14, Constitution: -, Intelligence: 18
### Ship Statistics
**Crew:** 40 (Skilled Crew Quality); **Passengers:** 12
### Weapon Systems
#### **Laser Cannons (Pilot)**
**Attack Bonus:** +7 (+2 Autofire), **Damage:** (4d10+1)x2

#### **Light Turbolaser, Battery (3 Gunners)**
**Attack Bonus:** +10 (-10 against targets smaller than Colossal size), **Damage:** 3d10x5`;

export const CUTTER_VALUES = {
  name: "Heron-Class Cutter",
  reflex: 14,
  flatFooted: 12,
  fortitude: 36,
  hp: 1050,
  threshold: 136,
  initiative: -2,
  speed: 12,
  baseAttack: 2,
  shieldRating: 60,
  damageReduction: 15,
  abilities: { str: 62, dex: 14, con: null, int: 18 },
  attacks: [
    { bonus: 10, damage: "3d10x5" },
    { bonus: 7, damage: "(4d10+1)x2" },
  ],
};

/** Narrow columns, and a gun whose name starts with a size. */
export const SKIFF = `Reed Skiff CL 6
Huge air vehicle (airspeeder)
Init +7; Senses Perception +6
Defense Ref 15 (flat-footed 11), Fort 20; +3 armor,
Vehicular Combat
hp 70; DR 10; Threshold 30
Speed fly 12 squares (max. velocity
400 km/h)
Ranged laser cannon +4 (see below) and
blaster cannon +4 (see below) or
Ranged laser cannon +4 (see below) and
medium concussion missiles +4 (see below)
Fighting Space 3x3; Cover +5
Base Atk +2; Grp +22
Abilities Str 30, Dex 18, Con —, Int 14
Skills Initiative +7, Perception +6, Pilot +7, Use
Computer +6
Crew 3 (skilled); Passengers 4
Cargo 2 tons; Consumables 1 day; Carried Craft none
Payload 6 concussion missiles
Availability Licensed; Cost 41,000 (19,000 used)
Laser cannon (pilot)
Atk +4, Dmg 3d10x2
Blaster cannon (gunner)
Atk +4, Dmg 2d10x2
Medium concussion missiles (gunner)
Atk +4, Dmg 8d10x2, 4-square splash`;

/** A wiki page as plain text, with its footnote. */
export const FENCE = `Salvage Fence Statistics (CL 4) [ ]
Medium Human Scoundrel 4
Force Points : 2
Initiative : +9; Senses: Perception +8
Languages: Basic, Bocce
Defenses [ ]
Reflex Defense : 18 ( Flat-Footed : 16), Fortitude Defense : 14, Will Defense : 16
Hit Points: 31, Damage Threshold : 14
Offense [ ]
Speed: 6 Squares
Melee: Knife +3 (1d4+2)
Ranged: Blaster Pistol +5 (3d6+2)
Base Attack Bonus : +3, Grapple : +5
Special Actions: Quick Draw H
H- Human bonus Feat
Base Stats [ ]
Abilities: Strength 10, Dexterity 14, Constitution 11, Intelligence 13, Wisdom 12, Charisma 15
Talents : Knack
Feats : Quick Draw H , Weapon Proficiency (Pistols) , Weapon Proficiency (Simple Weapons)
Skills : Deception +9, Initiative +9, Perception +8
Possessions: Blaster Pistol , Knife`;

/** As short as a GM's own notes, with no senses. */
export const jotted = (name, hp) => `${name} CL 1
Medium nonheroic 2
Init +1
Defenses Ref 11, Fort 10, Will 10
hp ${hp}; Threshold 10
Melee club +2 (1d6+1)`;
