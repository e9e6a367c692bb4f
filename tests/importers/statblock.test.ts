import { describe, expect, test } from "vitest";
import { writeStatBlock } from "../../src/importers/saga/statblock/write.ts";
import { CUTTER, CUTTER_VALUES, MAULER, MAULER_VALUES, WARDEN, WARDEN_VALUES } from "./blocks.ts";
import { lookup, namesOf, read, readAll, refusal } from "./reading.ts";

const wrapped = (block) => block.replace(/\s+/g, " ").replace(/(.{30,50}) /g, "$1\n");

const FORMS = {
  "as written": (block) => block,
  "with Windows line ends": (block) => `\ufeff${block.replaceAll("\n", "\r\n")}`,
  "on one line": (block) => block.replace(/\s+/g, " "),
  "wrapped anywhere": wrapped,
  "in capitals": (block) => block.toUpperCase(),
  "in small letters": (block) => block.toLowerCase(),
  "with a word processor's dashes and spaces": (block) =>
    block
      .replace(/(?<=\s)-/g, "–")
      .replaceAll(" ", "\u00a0")
      .replace("flat", "ﬂat"),
  "with a terminal's colours and padding": (block) =>
    block.replace(/^.+$/gm, "\u001b[1;32m$&\u001b[0m\0"),
  "between prose": (block) =>
    `Act 2\n\nA large foe waits, with 3 hp left.\n\n${block}\n\nIt hides well. Its skills are few, and SR 5 is a rumour.`,
};

describe.each([
  ["the book's layout", WARDEN, WARDEN_VALUES],
  ["wiki markup", MAULER, MAULER_VALUES],
  ["Markdown", CUTTER, CUTTER_VALUES],
])("%s", (_, block, expected) => {
  test.each(Object.keys(FORMS))("%s gives the printed numbers and no warning", (form) => {
    const { values, warnings } = read(FORMS[form](block));
    expect({ ...values, name: values.name.toLowerCase() }).toEqual({
      ...expected,
      name: expected.name.toLowerCase(),
    });
    expect(warnings).toEqual([]);
  });
});

test("lines are read by their labels, in any order", () => {
  const [name, size, ...lines] = WARDEN.split("\n");
  const shuffled = [
    name,
    size,
    ...lines.slice(12),
    ...lines.slice(5, 12),
    ...lines.slice(0, 5).reverse(),
  ];
  expect(read(shuffled.join("\n")).values).toEqual(WARDEN_VALUES);
});

test("several blocks make several actors, each of which keeps its own text", () => {
  const drafts = readAll([WARDEN, MAULER, CUTTER].join("\n\n")).map(({ draft }) => draft);
  expect(drafts.map(({ name, type }) => `${name}: ${type}`)).toEqual([
    "Dock Warden: npc",
    "Marsh Mauler: npc",
    "Heron-Class Cutter: vehicle",
  ]);
  expect(drafts.map(({ creature }) => creature.statBlock)).toEqual([WARDEN, MAULER, CUTTER]);
});

test("feats and gear are linked to their entries, and the unknown are kept", () => {
  const { draft } = read(WARDEN);
  expect(namesOf(draft, "feat")).toEqual([
    "Armor Proficiency (light)",
    "Double Attack (pistols)",
    "Point-Blank Shot",
    "Rapid Shot",
    "Weapon Proficiency (pistols)",
    "Weapon Proficiency (simple weapons)",
  ]);
  expect(namesOf(draft, "equipment")).toEqual(["Short-range comlink", "Brass whistle"]);
  expect(draft.plain).toEqual(["Harbor Sense", "Shock glaive", "Warden's coat", "Brass whistle"]);
  expect(draft.items.find(({ name }) => name === "Frag grenade").system.shots.value).toBe(3);
  expect(draft.creature).toMatchObject({
    credits: 1200,
    forcePoints: 2,
    darkSide: 1,
    vision: "lowLight",
    skills: { bureaucracy: { trained: true } },
  });
});

test("a species' adjustments are not added to the printed scores again", () => {
  expect(read(WARDEN.replace("Human", "Wookiee")).values).toEqual(WARDEN_VALUES);
  const droid = read(
    WARDEN.replace("Medium Human", "Large droid (4th-degree)").replace("Con 12", "Con —"),
  );
  expect([droid.values.abilities, namesOf(droid.draft, "species")]).toEqual([
    { ...WARDEN_VALUES.abilities, con: null },
    ["Fourth-degree droid"],
  ]);
});

test("a vehicle's guns get their seats, and a battery its gunners", () => {
  const { items, creature } = read(CUTTER).draft;
  expect(items.map(({ system }) => system.mounting)).toMatchObject([
    { station: "gunner", extraGunners: 2, capital: true },
    { station: "pilot", capital: false },
  ]);
  expect(creature.vehicle).toMatchObject({
    kind: "capitalShip",
    hull: "frigate",
    armor: 12,
    quality: "skilled",
    starshipSpeed: 3,
    crewSize: 40,
  });
});

test.each([
  ["Will 15", "Wil! 15", "Will Defense", "Wil! 15"],
  ["Ref 19", "Ref l9", "Reflex Defense", "Ref l9"],
  ["hp 48", "hp 4 8", "Hit points", "hp 4 8"],
  ["hp 48;", "hp 48; DR IO;", "Damage reduction", "DR IO"],
  ["Fort 19", "Fort 79", "Fortitude Defense", "Fort 79"],
  ["(2d8+4)", "(208+4)", "Melee attacks", "208+4"],
  ["+9 (3d6+2)", "+9 (3d6+Z)", "Ranged attacks", "3d6+Z"],
  ["glaive +8", "glaive 48", "Melee attacks", "glaive 48"],
  ["Dex 15", "Dcx 15", "Dexterity", "Dcx 15"],
  ["Speed 6", "Speed 6b", "Speed", "6b"],
  ["(bureaucracy) +8", "(bureaucrasy) +8", "Skills", "bureaucrasy"],
  ["CL 5", "CL S", "Challenge level", "CL S"],
])(
  "%s scanned as %s gets a warning that names %s and quotes the text",
  (clean, damaged, field, quote) => {
    const { warnings } = read(WARDEN.replace(clean, damaged));
    expect(warnings.filter((each) => each.startsWith(field) && each.includes(quote))).not.toEqual(
      [],
    );
  },
);

test.each([
  ["nothing", " \n", "It is empty."],
  ["prose", "A medium rare steak, 20 credits. Will you have it?", "no Saga Edition stat block"],
  [
    "another game's block",
    "Goblin\nSmall humanoid\nArmor Class 15\nHit Points 7 (2d6)\nSpeed 30 ft.",
    "no Saga Edition stat block",
  ],
  ["too much text", "x".repeat(2 ** 20 + 1), "over 1 MB"],
  ["too much JSON", `{"a":"${"x".repeat(20 * 2 ** 20)}"}`, "over 20 MB"],
  ["broken JSON", '{"name": "Half', "damaged or cut short"],
  ["another system's actor", '{"_stats": {"systemId": "dnd5e"}}', "another system, “dnd5e”"],
  ["other JSON", '[{"a": 1}]', "no actor exported"],
  ["a recipe", '{"entries": []}', "compendium recipe"],
])("%s is refused, with the reason", (_, input, reason) => {
  expect(refusal(input)).toContain(reason);
});

describe("forms that books and the wiki also print", () => {
  const cutter = (from, to) => read(CUTTER.replace(from, to));

  test.each(["(4d10 + 1) x 2", "(4d10 +1)x2"])("a gun's damage of %s", (damage) => {
    expect(cutter("(4d10+1)x2", damage)).toMatchObject({ values: CUTTER_VALUES, warnings: [] });
  });

  test("a gun that only the description has is named", () => {
    const { warnings } = read(`${CUTTER}\nIon cannon (gunner)\nAtk +7, Dmg 3d10x2 ion`);
    expect(warnings).toEqual([expect.stringMatching(/Ion cannon.*not carried over/)]);
  });

  test("a capital ship's cost and cargo, and a crew too large to store", () => {
    const { draft, warnings } = cutter(
      "**Passengers:** 12",
      "Passengers 2 million\nCargo 6,000 tons\nAvailability Military; Cost 8.5 million (2.25 million used)",
    );
    expect(draft.creature.vehicle).toMatchObject({
      cargo: 6_000_000,
      price: 8_500_000,
      usedPrice: 2_250_000,
    });
    expect(warnings).toEqual([expect.stringContaining("2 million")]);
  });

  test("a mode of movement in brackets, and two speeds for one mode", () => {
    const moving = (speeds) => read(WARDEN.replace(/^Speed .*/m, `Speed ${speeds}`));
    const { draft, warnings } = moving("4 squares, 8 Squares (Swimming), 2 squares (climb)");
    expect([draft.derive().speeds, warnings]).toMatchObject([
      { land: { total: 4 }, swim: { total: 8 }, climb: { total: 2 } },
      [],
    ]);
    expect(moving("6 squares (Walking), 8 squares (Wheeled)").warnings).toEqual([
      expect.stringContaining("“8”"),
    ]);
  });

  test("several fields of Knowledge in one bracket, and attacks with a bonus each", () => {
    const { draft, warnings } = read(
      WARDEN.replace(/knowledge \(bureaucracy\)/i, "Knowledge (bureaucracy, tactics)").replace(
        "(2d8+4)",
        "each (2d8+4)",
      ),
    );
    expect([draft.derive().skills.tactics.total, warnings]).toEqual([8, []]);
  });

  test("ion damage is written out, and read back", () => {
    const { draft } = cutter("3d10x5", "3d10x5 ion");
    const again = read(writeStatBlock(draft.name, draft, lookup.library.settings)).draft;
    expect(again.items.map(({ system }) => system.types.includes("ion"))).toEqual([true, false]);
  });
});

test.each([
  ["12x12 squares (character scale), 1 square (starship scale)", 12],
  ["2x2 squares (starship scale)", null],
])("a vehicle's fighting space of %s is %s at character scale", (space, side) => {
  const block = CUTTER.replace("**Base Attack", `**Fighting Space:** ${space}\n\n**Base Attack`);
  expect(read(block).draft.creature.overrides.space).toBe(side);
});

test("a name may start with a size", () => {
  const { draft, values } = read(WARDEN.replace("Dock Warden", "Small Arms Dealer"));
  expect(values).toEqual({ ...WARDEN_VALUES, name: "Small Arms Dealer" });
  expect(draft.creature.size).toBe("medium");
});

test.each([
  ["Non-Heroic 3/soldier 4", { nonheroic: 3, soldier: 4 }],
  ["soldier 4/melee duelist 2", { soldier: 4, "melee duelist": 2 }],
])("the classes %s are read", (career, wanted) => {
  const { items } = read(WARDEN.replace("nonheroic 3/soldier 4", career)).draft;
  const classes = items.filter(({ type }) => type === "class");
  expect(
    Object.fromEntries(classes.map(({ name, system }) => [name.toLowerCase(), system.levels])),
  ).toEqual(wanted);
});
