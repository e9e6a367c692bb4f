/** The traits of format 1 that had code, and the effects that now do their work. */
export const TRAIT_EFFECTS: Record<string, Record<string, unknown>[]> = {
  sprint: [{ kind: "adjust", constant: "runMultiplier", to: 5 }],
  shakeItOff: [{ kind: "adjust", constant: "swiftsToRecover", to: 2 }],
  strongInTheForce: [{ kind: "adjust", constant: "forcePointDie", to: 8 }],
  surgicalExpertise: [{ kind: "adjust", constant: "surgeryMinutes", to: 10 }],
  fastHealing: [{ kind: "adjust", constant: "naturalHealing", to: 2 }],
  improvedTrance: [{ kind: "adjust", constant: "tranceHealing", to: 2 }],
  accurate: [{ kind: "suppress", ignores: "shortRange" }],
  farShot: [
    { kind: "suppress", ignores: "shortRange" },
    { kind: "suppress", ignores: "mediumRange", leaves: -2 },
    { kind: "suppress", ignores: "longRange", leaves: -5 },
  ],
  preciseShot: [{ kind: "suppress", ignores: "intoMelee" }],
  keenShot: [{ kind: "suppress", ignores: "concealment", when: [{ not: "totalConcealment" }] }],
  cannotBeFlanked: [{ kind: "suppress", ignores: "flanked" }],
  distantCommand: [{ kind: "suppress", ignores: "losingSight" }],
  sniper: [{ kind: "suppress", ignores: "softCover" }],
  surefooted: [{ kind: "suppress", ignores: "difficultTerrain" }],
  juggernaut: [{ kind: "suppress", ignores: "armorSpeed", when: ["trainedArmor"] }],
  hiddenMovement: [{ kind: "suppress", ignores: "hastySneaking" }],
  expertTracker: [{ kind: "suppress", ignores: "hastyTracking" }],
  dualWeaponMastery1: [
    { kind: "suppress", ignores: "twoWeapons", leaves: -5, when: ["proficient"] },
  ],
  dualWeaponMastery2: [
    { kind: "suppress", ignores: "twoWeapons", leaves: -2, when: ["proficient"] },
  ],
  dualWeaponMastery3: [{ kind: "suppress", ignores: "twoWeapons", when: ["proficient"] }],
  improvedDisarm: [
    { target: "attack", value: 5, when: ["melee", "disarm"] },
    { kind: "suppress", ignores: "failedDisarm" },
  ],
  elusiveTarget: [{ target: "foeAttack", value: -5, when: ["intoMelee"] }],
  quickDraw: [
    { kind: "cost", action: "draw", cost: "swift" },
    { kind: "cost", action: "holster", cost: "swift" },
  ],
  presence: [{ kind: "cost", action: "intimidate", cost: "standard" }],
  improvedMoveLightObject: [
    { kind: "cost", action: "moveLightObject", cost: "swift" },
    { kind: "cost", action: "hurlLightObject", cost: "move" },
  ],
  improvedSenseForce: [{ kind: "cost", action: "senseForce", cost: "move" }],
  improvedSenseSurroundings: [{ kind: "cost", action: "senseSurroundings", cost: "free" }],
  weaponFinesse: [
    {
      kind: "ability",
      target: "attack",
      ability: "dex",
      when: ["melee", { any: ["lightWeapon", "lightsabers"] }],
    },
  ],
  weaponProficiency: [{ kind: "proficiency", proficiency: "chosen" }],
  rapidShot: [
    {
      kind: "option",
      choice: "rapidShot",
      shots: 2,
      when: [
        "ranged",
        "proficient",
        "singleShot",
        { not: { any: ["thrown", "autofire", "area"] } },
      ],
      effects: [
        { target: "attack", value: -2, when: [{ number: "str", atLeast: 13 }] },
        { target: "attack", value: -5, when: [{ not: { number: "str", atLeast: 13 } }] },
        { target: "damageDice", value: 1 },
      ],
    },
  ],
  rapidStrike: [
    {
      kind: "option",
      choice: "rapidStrike",
      when: ["melee", "proficient", "singleShot", { not: "area" }],
      effects: [
        {
          target: "attack",
          value: -2,
          when: [{ any: [{ number: "dex", atLeast: 13 }, "lightWeapon"] }],
        },
        {
          target: "attack",
          value: -5,
          when: [{ not: { any: [{ number: "dex", atLeast: 13 }, "lightWeapon"] } }],
        },
        { target: "damageDice", value: 1 },
      ],
    },
  ],
  powerAttack: [
    {
      kind: "option",
      choice: "powerAttack",
      upTo: 99,
      lasts: true,
      when: ["melee"],
      effects: [
        { target: "attack", value: -1, when: ["melee"] },
        {
          target: "damage",
          value: 1,
          when: [
            "melee",
            { not: "area" },
            { not: "target:object" },
            { not: { all: ["twoHands", { not: "lightWeapon" }] } },
          ],
        },
        {
          target: "damage",
          value: 2,
          when: [
            "melee",
            { not: "area" },
            { not: "target:object" },
            "twoHands",
            { not: "lightWeapon" },
          ],
        },
      ],
    },
  ],
  meleeDefense: [
    {
      kind: "option",
      choice: "meleeDefense",
      upTo: 5,
      lasts: true,
      when: ["melee", "standardAction"],
      effects: [
        { target: "attack", value: -1 },
        { target: "reflex", value: 1, type: "dodge" },
      ],
    },
  ],
  acrobaticStrike: [
    {
      kind: "trigger",
      on: "tumblesPast",
      who: "target",
      needsSight: false,
      results: [
        {
          effects: [{ target: "attack", value: 2, type: "competence" }],
          againstTarget: true,
          lasts: "thisTurn",
          spentBy: "attack",
        },
      ],
    },
  ],
  coverFire: [
    {
      kind: "trigger",
      on: "attacks",
      when: ["ranged", { any: ["pistols", "rifles"] }],
      who: "allies",
      range: 6,
      needsSight: false,
      results: [{ effects: [{ target: "reflex", value: 1 }] }],
    },
  ],
  fortunesFavor: [
    { kind: "trigger", on: "hits", when: ["critical"], results: [{ extraAction: "standard" }] },
  ],
  revenge: [
    {
      kind: "trigger",
      on: "allyFalls",
      when: [{ number: "target:levelsAbove", atLeast: 0 }],
      results: [
        {
          effects: [
            { target: "attack", value: 2, type: "force" },
            { target: "damage", value: 2, type: "force" },
          ],
          lasts: "encounter",
        },
      ],
    },
  ],
  igniteFervor: [
    {
      kind: "trigger",
      on: "hits",
      who: "ally",
      descriptors: ["mindAffecting"],
      results: [
        {
          effects: [{ target: "damage", value: 1, scale: "recipientLevel" }],
          lasts: "encounter",
          spentBy: "attack",
        },
      ],
    },
  ],
};
