import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { inSlices } from "../../src/apps/saga/importing/slices.ts";
import { featureName } from "../../src/importers/saga/features.ts";
import { Rereader } from "../../src/importers/saga/rereader.ts";
import { valuesOf } from "../../src/importers/saga/statblock/values.ts";
import { words } from "../rules/support/words.ts";
import { CUTTER, FENCE, jotted, MAULER, SKIFF, WARDEN, WARDEN_VALUES } from "./blocks.ts";
import { lookup, read, readAll } from "./reading.ts";

const oneLine = (block) => block.replace(/\s+/g, " ");

describe("several blocks in one paste", () => {
  const BLOCKS = [
    ...[WARDEN, MAULER, CUTTER, SKIFF, FENCE].flatMap((block) => [block, oneLine(block)]),
    jotted("Small Fry", 4),
    jotted("Lookout", 5).replace(" CL 1", ""),
    jotted("Porter", 6).replace("Init +1\n", ""),
    jotted("Stoker", 7).replace("Medium nonheroic 2\n", ""),
    WARDEN.replace(" CL 5", "; CL 5\nHe has kept the keys of the docks for years."),
    WARDEN.slice(0, WARDEN.indexOf(" Weapon Proficiency")),
    "Cargo Hatch\nLarge object\nDefenses Ref 4\nhp 30; DR 5; Threshold 25; Break DC 30",
  ];
  const summary = ({ draft, printed }) => ({
    values: valuesOf(draft, printed),
    stored: { ...draft.creature, routines: draft.creature.routines.length },
    items: draft.items.map(featureName),
    warnings: draft.warnings.map(words),
  });
  const alone = new Map(BLOCKS.map((block) => [block, readAll(block).map(summary)]));

  test("each is read as when it is pasted alone, in any order and any mix of layouts", () => {
    const blocks = fc.array(fc.constantFrom(...BLOCKS), { minLength: 2, maxLength: 6 });
    fc.assert(
      fc.property(blocks, fc.constantFrom("\n", "\n\n", "\r\n\r\n"), (picked, gap) => {
        expect(readAll(picked.join(gap)).map(summary)).toEqual(
          picked.flatMap((block) => alone.get(block)),
        );
      }),
      { seed: 1977, numRuns: 60 },
    );
  }, 60_000);

  test("those with no senses are an actor each", () => {
    const drafts = readAll([jotted("Ansa", 4), jotted("Brel", 5), jotted("Corr", 6)].join("\n"));
    expect(drafts.map(({ draft }) => `${draft.name} ${draft.creature.hp.max}`)).toEqual([
      "Ansa 4",
      "Brel 5",
      "Corr 6",
    ]);
  });

  test("those with only a name above the initiative are an actor each", () => {
    const bare = (name) => jotted(name, 4).replace(/ CL 1\n.*/, "");
    const drafts = readAll(["Ansa", "Brel"].map(bare).join("\n"));
    expect(drafts.map(({ draft }) => draft.name)).toEqual(["Ansa", "Brel"]);
  });

  test("the next page's introduction is no part of the block above it", () => {
    const page = `Reference Book: Tales of the Marsh\nMarsh Systems, the maker of this cutter, has few rivals.\nContents\n1 Cutter Statistics (CL 12)\n1.1 Defenses\n${CUTTER}`;
    const [first] = readAll(`${SKIFF}\n${page}`);
    expect([first.draft.warnings, first.draft.items.length]).toEqual([[], 4]);
  });

  test("one that stops after its initiative is quoted, and lends nothing to the one above", () => {
    const all = readAll(`${MAULER}\nTide Caller CL 9\nMedium scout 9\nForce 4\nInit +9\n${WARDEN}`);
    expect(all.map(({ draft }) => [draft.creature.forcePoints, draft.warnings.map(words)])).toEqual(
      [
        [0, [expect.stringContaining("Tide Caller CL 9")]],
        [2, []],
      ],
    );
  });
});

describe("the title", () => {
  const PARAGRAPH =
    "Large crews fear the wardens of the docks. Most of them are a match for a CL 3\nthug.";

  test.each([
    ["on its lines", (block) => block],
    ["on one line", oneLine],
  ])("is found above a paragraph, %s", (_, form) => {
    const { draft, values, warnings } = read(form(WARDEN.replace(" CL 5", `; CL 7\n${PARAGRAPH}`)));
    expect([values, draft.derive().challengeLevel.total, warnings]).toEqual([WARDEN_VALUES, 7, []]);
  });

  test.each(["GL 1", "C1 5", "CLO", "(OL 12)"])(
    "loses a challenge level scanned as %s",
    (damaged) => {
      const { draft, warnings } = read(WARDEN.replace("CL 5", damaged));
      expect([draft.name, warnings]).toEqual([
        "Dock Warden",
        [`Challenge level: could not read “${damaged}”.`],
      ]);
    },
  );

  test("with no challenge level that can be made out draws a warning", () => {
    expect(read(WARDEN.replace("CL 5", "%t 5")).warnings).toEqual([
      expect.stringMatching(/^Challenge level: not found.*%t 5/),
    ]);
  });

  test("that may have begun on the line above draws a warning", () => {
    expect(read(`Senior Harbor\n${WARDEN}`).warnings).toEqual([
      expect.stringContaining("“Senior Harbor”"),
    ]);
  });

  test.each(["soldier 4", "Huttese"])("has a challenge level that follows %s", (above) => {
    const { draft, warnings } = read(WARDEN.replace(" CL 5", "").replace(above, "$&\nCL 9"));
    expect([draft.name, draft.derive().challengeLevel.total, warnings]).toEqual([
      "Dock Warden",
      9,
      [],
    ]);
  });

  test("keeps no star of its italics", () => {
    expect(read(CUTTER.replace("*Heron*", "*Heron 9*")).draft.name).toBe("Heron 9-Class Cutter");
  });
});

describe("reading again after an edit", () => {
  const paste = (...hitPoints) => hitPoints.map((hp) => jotted("Porter", hp)).join("\n\n");
  function finish(steps) {
    const reads = [];
    for (let step = steps.next(); ; step = steps.next()) {
      if (step.done) return { reads, actors: step.value };
      reads.push(`${step.value.done}/${step.value.total}`);
    }
  }

  test("reads only the blocks that changed", () => {
    const reader = new Rereader(lookup, String);
    const first = finish(reader.read(paste(4, 5, 6)));
    const second = finish(reader.read(paste(9, 4, 7, 6)));
    expect([first.reads, second.reads]).toEqual([
      ["1/3", "2/3", "3/3"],
      ["1/4", "3/4"],
    ]);
    expect(second.actors.map(({ draft }) => draft.creature.hp.max)).toEqual([9, 4, 7, 6]);
    expect(second.actors[1]).toBe(first.actors[0]);
  });

  test("keeps what a reading that was given up had read", () => {
    const reader = new Rereader(lookup, String);
    reader.read(paste(4, 5, 6)).next();
    expect(finish(reader.read(paste(4, 5, 6))).reads).toEqual(["2/3", "3/3"]);
  });

  test("pauses between slices, and stops when it is told to", async ({ onTestFinished }) => {
    let now = 0;
    const clock = vi.spyOn(performance, "now").mockImplementation(() => now);
    onTestFinished(() => clock.mockRestore());
    function* steps() {
      for (let step = 1; step <= 9; step++) {
        now += 25;
        yield step;
      }
      return "all";
    }
    const pausesUntil = async (last) => {
      const pauses = [];
      const result = await inSlices(steps(), async (step) => pauses.push(step) && step < last);
      return [result, pauses];
    };
    expect(await pausesUntil(99)).toEqual(["all", [2, 4, 6, 8]]);
    expect(await pausesUntil(4)).toEqual([undefined, [2, 4]]);
  });
});
