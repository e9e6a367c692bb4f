import { expect, test } from "vitest";
import { namesOf, read } from "./reading.ts";

const changes = (keyed) => Object.entries(keyed).map(([key, value]) => ({ key, value, mode: 2 }));
const item = (type, name, keyed = {}, system = {}, effects = []) => ({
  _id: name,
  type,
  name,
  effects,
  system: { changes: changes(keyed), ...system },
});
const level = (level, rolledHp) => ({
  flags: { swse: { isLevel: true, level } },
  changes: changes({ rolledHp }),
});
const FROM_SPECIES = { supplier: { name: "Wookiee", type: "species" } };

const ITEMS = [
  item("species", "Wookiee"),
  item("trait", "Strength", { strengthBonus: "+4" }, FROM_SPECIES),
  item("trait", "Constitution", { constitutionBonus: "+2" }, FROM_SPECIES),
  item(
    "trait",
    "Strength",
    { strengthBonus: "-3" },
    { ...FROM_SPECIES, prerequisite: { type: "AGE", low: 1, high: 12 } },
  ),
  item("trait", "Medium", {}, FROM_SPECIES),
  item(
    "trait",
    "Lucky Scar",
    { willDefenseBonus: 1 },
    { description: "<p>Old<script>alert(1)</script></p>" },
  ),
  item("class", "Soldier", { firstLevelHitPoints: 30 }, { levelsTaken: [1, 2, 4] }, [
    level(1),
    level(2, 7),
    level(3, 8),
    level(4, 9),
  ]),
  item("class", "Scout", { firstLevelHitPoints: 24 }, { levelsTaken: [3] }, [level(1, 5)]),
  item("feat", "Weapon Proficiency", { weaponProficiency: "Rifles" }),
  item("feat", "Weapon Focus", {}, { selectedChoices: ["Rifles"] }),
  item("talent", "Evasion"),
  item("forcePower", "Surge", {}, { quantity: 2 }),
  item("language", "Shyriiwook"),
  item(
    "weapon",
    "Blaster Rifle",
    { damage: "3d8", toHitModifier: "+1" },
    { equipped: "equipped", subtype: "Rifles" },
    [{ name: "Stun" }, { name: "Trick Shot" }],
  ),
  item(
    "weapon",
    "Ryyk Blade",
    { damage: "2d10", damageType: "Slashing", cost: "1,500" },
    { subtype: "Advanced Melee Weapons" },
  ),
  item("equipment", "Medpac", {}, { quantity: 3 }),
];

const exported = (system, more = {}) =>
  JSON.stringify({
    name: "Tall <b>One</b>",
    type: "character",
    _stats: { systemId: "swse" },
    items: ITEMS,
    system,
    ...more,
  });

const SHARED = { credits: "2,500", destinyPoints: 1, health: { value: 31, max: 10 } };
const LAYOUTS = {
  "12.x": {
    ...SHARED,
    attributeGenerationType: "Point Buy",
    attributes: { str: { base: 12, total: 10 }, dex: { base: 14 }, con: { base: 12 } },
    skills: { "use computer": { trained: true, manualBonus: 2 } },
    forcePoints: { quantity: 6 },
    darkSideScore: "2",
    experience: 6000,
    age: 150,
    biography: '<p onclick="x()">Born <b>free</b></p>',
  },
  "13.x": {
    ...SHARED,
    settings: { attributeGeneration: "Point Buy" },
    abilities: { str: { base: 12 }, dex: { base: 14 }, con: { base: 12 } },
    skills: { "Use Computer": { trained: true, manualBonus: 2 } },
    forcePoints: 6,
    darkside: { value: 2 },
    details: { experience: 6000, age: 150, biography: '<p onclick="x()">Born <b>free</b></p>' },
  },
};

test.each(Object.keys(LAYOUTS))(
  "a hero of %s comes over whole, and the report has the rest",
  (layout) => {
    const effects = [
      { name: "Shaken", changes: changes({ condition: "-2" }) },
      { name: "Blessed", changes: [] },
    ];
    const { draft, warnings } = read(
      exported({ ...LAYOUTS[layout], pets: ["tooka"] }, { effects }),
    );
    const stats = draft.derive();
    expect(["str", "dex", "con", "cha"].map((id) => stats.scores[id].total)).toEqual([
      16, 14, 14, 10,
    ]);
    expect(stats.classes.map(({ name, system }) => `${name} ${system.levels}`)).toEqual([
      "Soldier 3",
      "Scout 1",
    ]);
    expect(draft.creature).toMatchObject({
      hp: { value: 31, max: 30 + 7 + 8 + 5 + 4 * 2 },
      step: 2,
      forcePoints: 6,
      destinyPoints: 1,
      darkSide: 2,
      credits: 2500,
      experience: 6000,
      languages: ["Shyriiwook"],
      notes: "<p>Age: 150</p><p>Born <b>free</b></p>",
    });
    // Half of level 4, trained, the typed +2, and the track.
    expect(stats.skills.useComputer.total).toBe(2 + 5 + 2 - 2);
    // Base attack, Dexterity, Weapon Focus, the weapon's +1, and the track.
    expect(stats.attacks[0].toHit.total).toBe(3 + 2 + 1 + 1 - 2);
    expect(["talent", "power"].map((type) => namesOf(draft, type))).toEqual([
      ["Evasion"],
      ["Surge", "Surge"],
    ]);
    expect(draft.items.find(({ name }) => name === "Ryyk Blade").system).toMatchObject({
      kind: "melee",
      group: "advancedMelee",
      damage: "2d10",
      price: 1500,
      equipped: false,
    });
    expect(draft.items.find(({ name }) => name === "Lucky Scar").system.notes).toBe("<p>Old</p>");
    expect(warnings).toEqual([
      "Blaster Rifle: “Trick Shot” was not carried over.",
      "Lucky Scar: “willDefenseBonus 1” was not carried over.",
      'Other data: “pets ["tooka"]” was not carried over.',
      "Effect: “Blessed” was not carried over.",
    ]);
  },
);

test("an old droid has an item for each level, typed scores, and only the traits of its size", () => {
  const old = (type, name, keyed, system) => ({
    _id: name,
    type,
    name,
    data: { attributes: { ...changes(keyed) }, ...system },
  });
  const gated = (size, speed) =>
    old(
      "trait",
      "Walking Speed",
      { speed },
      {
        prerequisite: {
          type: "AND",
          children: [
            { type: "EQUIPPED", requirement: "Walking" },
            { type: "TRAIT", requirement: size },
          ],
        },
      },
    );
  const items = [
    old("species", "2nd-Degree Droid Model", { isDroid: true }),
    old("trait", "Small", {}),
    gated("Small", "Walking Speed 4"),
    gated("Large", "Walking Speed 8"),
    old("equipment", "Walking", {}),
    old("class", "Nonheroic", {
      isFirstLevel: true,
      firstLevelHitPoints: "1d4",
      rolledHP: 1,
      rolledHp: 3,
    }),
    old("class", "Nonheroic", { rolledHp: 4 }),
  ];
  const data = {
    attributeGenerationType: "Manual",
    attributes: { str: { base: 10, manual: "7" }, con: { base: 10, manual: "-" } },
    health: { value: 10, max: 10 },
    equippedIds: [{ id: "Walking", type: "equipped" }],
  };
  const { draft, values } = read(
    JSON.stringify({
      name: "Tinker",
      type: "npc",
      flags: { exportSource: { system: "swse" } },
      data,
      items,
    }),
  );
  expect(values).toMatchObject({
    speed: 4,
    hp: 7,
    baseAttack: 1,
    abilities: { str: 7, con: null },
  });
  expect([draft.type, draft.creature.size, draft.creature.hp.value]).toEqual(["npc", "small", 7]);
});

test("a vehicle comes over with its hull and its guns", () => {
  const base = {
    vehicleSubType: "Starfighter",
    baseStrength: 34,
    baseDexterity: 18,
    baseIntelligence: 14,
    hitPointEq: 70,
    armorReflexDefenseBonus: 4,
    damageReduction: 10,
    shieldRating: 5,
    speedCharacterScale: 16,
    crewQuality: "Skilled",
  };
  const items = [
    item("vehicleBaseType", "Custom", base),
    item("trait", "Huge"),
    item(
      "vehicleSystem",
      "Medium Laser Cannon",
      { damage: "5d10x2" },
      { equipped: "pilotInstalled" },
    ),
  ];
  const { values, warnings } = read(exported({}, { type: "npc-vehicle", items }));
  expect(values).toMatchObject({
    reflex: 16,
    fortitude: 22,
    threshold: 32,
    hp: 70,
    shieldRating: 5,
    speed: 16,
    attacks: [{ bonus: 6, damage: "5d10x2" }],
  });
  expect(warnings).toEqual([]);
});

test("an export whose scores were wiped by an upgrade is pointed out", () => {
  expect(
    read(
      exported({ settings: { attributeGeneration: "Roll" }, abilities: { str: { base: 10 } } }),
    ).warnings.join(),
  ).toContain("13.2");
});

test("an export in a code block is read, and one with no name is called Unnamed", () => {
  const { draft } = read(`\`\`\`json\n${exported({ credits: 70 }, { name: "" })}\n\`\`\`\n`);
  expect([draft.name, draft.creature.credits]).toEqual(["Unnamed", 70]);
});
