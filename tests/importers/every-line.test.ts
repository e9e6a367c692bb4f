import { describe, expect, test } from "vitest";
import { CUTTER, FENCE, MAULER, SKIFF, WARDEN, WARDEN_VALUES } from "./blocks.ts";
import { namesOf, read } from "./reading.ts";

const quoting = (words) => [expect.stringContaining(words)];
const reminderOf = ({ items }) =>
  items.find(({ name }) => name === "Special qualities")?.system.reminder;

describe.each([
  ["the book's layout", WARDEN],
  ["wiki markup", MAULER],
  ["Markdown", CUTTER],
  ["the wiki's text", FENCE],
])("in %s", { timeout: 60_000 }, (_, block) => {
  const lines = block.split(/\n+/);
  const withLine = (line) => lines.map((_, at) => lines.toSpliced(at + 1, 0, line).join("\n"));

  test.each(["Morale 12; Loyalty +3", "Taients Evasion, Trust", "Grit 4", "Resists: cold"])(
    "the line “%s” is quoted in a warning, wherever it stands",
    (line) => {
      for (const text of withLine(line))
        expect(read(text).warnings.join(), text).toContain(line.split(" ")[0]);
    },
  );

  test("a line of prose changes nothing and draws no warning, wherever it stands", () => {
    const { values } = read(block);
    for (const text of withLine("Few of them have seen the marsh in winter.")) {
      const { values: again, warnings } = read(text);
      expect([again, warnings], text).toEqual([values, []]);
    }
  });
});

test("statistics above the name, or beneath the prose that follows, are quoted too", () => {
  expect(read(`Pilot +8, Stealth +4\n\n${WARDEN}`).warnings).toEqual(quoting("Pilot +8"));
  expect(read(`${WARDEN}\nHe is paid by the day.\nnet +3 (1d4)`).warnings).toEqual(
    quoting("net +3"),
  );
});

test("headings, captions, page marks and front matter draw no warning", () => {
  const page = WARDEN.replace("Speed", "DOCK WARDEN\n--- Page 12 ---\n|\nSpeed");
  const text = `---\nname: "Warden"\ncl: 5\n---\n${page}\nTactics\nHe calls for help when he is hurt.`;
  expect(read(text)).toMatchObject({ values: WARDEN_VALUES, warnings: [] });
});

test("a number in the prose is not the block's", () => {
  const { draft, warnings } = read(`${SKIFF}\nSome of them have SR 15 and a speed 20 engine.`);
  expect([draft.creature.shield.max, warnings]).toEqual([0, []]);
});

test("a list of one entry is read, with prose beneath it", () => {
  const { draft, warnings } = read(
    WARDEN.replace(/Possessions.*/, "Possessions medpac\nHe is poor."),
  );
  expect([namesOf(draft, "equipment"), warnings]).toEqual([["Medpac"], []]);
});

test("a field beneath a page of prose draws a warning", () => {
  const page = "The maulers of the marsh have been hunted for their hides.\n".repeat(15);
  expect(read(`${MAULER}\n${page}Talents: Evasion`).warnings).toEqual(quoting("far below"));
});

describe("lines from a scan's next column", () => {
  const SECOND = "Defenses Ref 13 (flat-footed 12), Fort 11, Will 12\nhp 10; Threshold 11";

  test.each(["Defenses", "Speed", "Abilities", "Possessions"])(
    "second defenses above %s draw a warning",
    (label) => {
      expect(read(WARDEN.replace(`\n${label}`, `\n${SECOND}\n${label}`)).warnings).toEqual([
        expect.stringMatching(/^Reflex Defense: printed a second time/),
      ]);
    },
  );

  test.each([
    SECOND,
    "hp 10",
    "Feats Cleave",
    "Speed 4 squares\nMelee knife +1 (1d4)",
    "Abilities Str 8, Dex 9",
  ])("%j at the end draws a warning, and is not used", (lines) => {
    const { draft, values, warnings } = read(`${WARDEN}\n${lines}`);
    expect([values, warnings]).toEqual([WARDEN_VALUES, quoting("printed a second time")]);
    expect(draft.items.length).toBe(read(WARDEN).draft.items.length);
  });

  test("a second initiative draws a warning, and the block goes on beneath it", () => {
    const { values, warnings } = read(
      WARDEN.replace("Speed", "Init +3; Senses Perception +1\nSpeed"),
    );
    expect([values, warnings]).toEqual([WARDEN_VALUES, quoting("Init +3")]);
  });

  test("a number that is only said again draws none", () => {
    expect(read(`${WARDEN}\nhp 48`).warnings).toEqual([]);
  });
});

describe("a wrapped list", () => {
  test("is read past a note in brackets that reads like prose", () => {
    const skills = "Skills Climb +5,\nJump +11 (may reroll when he is on a\nladder), Swim +12,";
    const { draft, warnings } = read(WARDEN.replace("Skills", skills));
    const { jump, swim } = draft.derive().skills;
    expect([jump.total, swim.total, warnings]).toEqual([11, 12, []]);
  });

  test("keeps a name whole, and a scan's brackets count as any others", () => {
    const feats = "Feats Martial\nArts I, Skill Focus {Knowledge [tactics]],";
    const { draft, warnings } = read(WARDEN.replace("Feats", feats));
    expect([namesOf(draft, "feat").slice(0, 2), warnings]).toEqual([
      ["Martial Arts I", "Skill Focus (Knowledge (Tactics))"],
      [],
    ]);
  });

  test("keeps a name whole that starts with a class", () => {
    const { draft, warnings } = read(WARDEN.replace("brass whistle", "officer's\nwhistle"));
    expect([draft.plain.at(-1), warnings]).toEqual(["Officer's whistle", []]);
  });

  test("links a name past a speck of the scan", () => {
    const { draft } = read(WARDEN.replace("Feats", "Feats Mighty VY Swing, Dodge Y,"));
    expect(namesOf(draft, "feat").slice(0, 2)).toEqual(["Mighty Swing", "Dodge"]);
  });

  test("warns of a name that a scan has damaged", () => {
    expect(read(WARDEN.replace("Feats", "Feats Martial Arts |,")).warnings).toEqual(
      quoting("Arts |"),
    );
  });

  test.each([
    ["1,200\ncredits\nWardens are paid by the day, and they spend it by night.", 1200],
    ["1,200 credits. Wardens are paid by the day.", 1200],
    ["1,200 credits The pay is poor.", 1200],
    ["1,200 credits, credit chip with 50\ncredits, credit chip (7 credits)", 1257],
    ["and 1 200 Republic cred-\nits", 1200],
    ["1,\n200 credits", 1200],
    ["1,200 credits worth of spice", 0],
  ])("that ends in %j gives %i credits", (money, credits) => {
    const { draft, warnings } = read(WARDEN.replace("1,200 credits", money));
    expect([draft.creature.credits, warnings]).toEqual([credits, []]);
  });
});

describe("bonus feats", () => {
  const withNote = (note) =>
    FENCE.replace(/Talents[^]*(?=\nSkills)/, `${note}\nTalents: Indomitable\nFeats: Cleave`);

  test.each([
    "H- Human bonus Feat",
    "H - Human Bonus Feat or Trained Skill",
    "B Bonus feat",
    "*Human bonus feat",
    "Conditional Bonus Feat (Skill Focus (Knowledge (Tactics)))",
    "Species Traits (Marshfolk): Webbed, Conditional Bonus Feat (Skill Focus (Swim))",
    "Bonus Feat: Cleave",
    "Conditional Bonus Feat: one who is trained in Swim gains Skill Focus",
    "Special Qualities: share talent (Evasion)",
  ])("“%s” leaves the talents and feats beneath it whole", (note) => {
    for (const text of [withNote(note), withNote(note).replaceAll("\n", " ")]) {
      const { draft, warnings } = read(text);
      expect([namesOf(draft, "talent"), namesOf(draft, "feat")[0], warnings], text).toEqual([
        ["Indomitable"],
        "Cleave",
        [],
      ]);
    }
  });

  test.each([" H", "H", "<sup>H</sup>", "ᴴ"])("the mark %j is no part of a name", (mark) => {
    const { draft, warnings } = read(
      FENCE.replaceAll("Draw H", `Draw${mark}`).replace("Deception +9", `$&${mark}`),
    );
    expect([draft.plain, draft.derive().skills.deception.total, warnings]).toEqual([[], 9, []]);
  });
});

describe("a talent that is printed with its amount", () => {
  const picks = (block, name) =>
    namesOf(read(block).draft, "talent").filter((each) => each === name).length;

  test.each([
    ["Sneak Attack", " (+2d6)", 2],
    ["Sneak Attack", " +2d6", 2],
    ["Sneak Attack", " 3d6", 3],
    ["Sneak Attack", " (3)", 3],
    ["Sneak Attack", " x2 (+2d6)", 2],
    ["Sneak Attack", "+2d6", 2],
    ["Sneak Attack", " (+2d6 damage)", 2],
    ["Coordinate", " (+3)", 3],
    ["Gambler", " +4", 2],
    ["Demolitionist", " (+4 dice)", 2],
    ["Demolitionist", " 2", 2],
    ["Knack", " 2/day", 2],
    ["Telekinetic Savant", " (3/encounter)", 3],
    ["Melee Smash", " +1", 1],
    ["Damage Reduction 10", "", 1],
  ])("%s%s is taken %i times", (name, amount, times) => {
    const block = WARDEN.replace("Harbor Sense", name + amount);
    expect([picks(block, name), read(block).warnings]).toEqual([times, []]);
  });

  test("among the attack options counts once, however the talents have it", () => {
    const options = WARDEN.replace("Atk Options", "Atk Options Sneak Attack +3d6,");
    const times = ["Trust", "Sneak Attack", "Sneak Attack (3)"].map((entry) =>
      picks(options.replace("Harbor Sense", entry), "Sneak Attack"),
    );
    expect(times).toEqual([3, 3, 3]);
  });

  test("that no number of picks gives draws a warning", () => {
    expect(read(WARDEN.replace("Harbor Sense", "Gambler +3")).warnings).toEqual(
      quoting("Gambler +3"),
    );
  });
});

test("other senses, and a defense against one thing, are kept as a reminder", () => {
  const { draft } = read(
    WARDEN.replace("Senses", "Senses scent,").replace("Will 15", "Will 15 (20 vs. fear)"),
  );
  expect(reminderOf(draft)).toBe("Will 15 (20 vs. fear), scent");
});

test("a jet pack's speed is for flying", () => {
  const { draft, warnings } = read(WARDEN.replace("6 squares", "6 squares, 8 squares (jet pack)"));
  expect([draft.derive().speeds, warnings]).toMatchObject([
    { land: { total: 6 }, fly: { total: 8 } },
    [],
  ]);
});

test("damage reduction that a class gives, and the block has not, draws a warning", () => {
  expect(read(WARDEN.replace("soldier 4", "elite trooper 4")).warnings).toEqual(
    quoting("the rules give the actor 2"),
  );
});
