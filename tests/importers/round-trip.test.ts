import { expect, test } from "vitest";
import { join } from "node:path";
import fc from "fast-check";
import { figuresOf, printedDamage, valuesOf } from "../../src/importers/saga/statblock/values.ts";
import { writeStatBlock } from "../../src/importers/saga/statblock/write.ts";
import { UserError } from "../../src/rules/core/text.ts";
import { derive } from "../../src/rules/saga/model/derive/index.ts";
import { buildActor } from "../../tools/build/packs/actors.ts";
import { Sources } from "../../tools/build/packs/sources.ts";
import { ROOT } from "../../tools/build/project.ts";
import { addressesIn } from "../rules/saga/gear/ready.ts";
import { words } from "../rules/support/words.ts";
import { CUTTER, MAULER, WARDEN } from "./blocks.ts";
import { lookup, read, readAll } from "./reading.ts";

const { settings } = lookup.library;

const sources = new Sources(join(ROOT, "packs"));
const ACTORS = ["heroes", "opponents", "vehicles", "objects"].flatMap(addressesIn);

function characterAt(address) {
  const { name, system, items } = buildActor(sources, `saga-${address}`);
  return { name, creature: system, items: items.map((item) => ({ ...item, id: item._id })) };
}

/** Every number that a sheet shows of an actor at rest. */
function numbersOf({ creature, items }) {
  const stats = derive(creature, items, settings);
  const totals = (sums) => Object.values(sums).map(({ total }) => total);
  const { con, wis, cha, baseAttack, ...figures } = figuresOf(creature, stats);
  const { reflex, hp, threshold, breakDc, damageReduction } = figures;
  if (creature.nature === "object" && !creature.vehicle)
    return { reflex, hp, threshold, breakDc, damageReduction };
  return {
    ...figures,
    ...(creature.vehicle
      ? { will: 0 }
      : { wis, cha, baseAttack, con: creature.nature === "living" && con }),
    size: creature.size,
    challenge: stats.challengeLevel.total,
    skills: totals(stats.skills),
    speeds: totals(stats.speeds),
    attacks: stats.attacks
      .map((each) => `${each.weapon.name} ${each.toHit.total} ${printedDamage(each)}`)
      .sort(),
  };
}

function expectRoundTrip(actor) {
  const block = writeStatBlock(actor.name, actor, settings);
  const { draft, warnings } = read(block);
  expect([draft.name, warnings], block).toEqual([actor.name, []]);
  expect(numbersOf(draft), block).toEqual(numbersOf(actor));
}

test.each(ACTORS)(
  "%s comes back from its stat block with the same numbers, whatever its scores",
  (address) => {
    const actor = characterAt(address);
    expectRoundTrip(actor);
    const score = fc.integer({ min: 8, max: 24 });
    const changes = fc.record({ dex: score, int: score, wis: score });
    fc.assert(
      fc.property(changes, (abilities) =>
        expectRoundTrip({
          ...actor,
          creature: { ...actor.creature, abilities: { ...actor.creature.abilities, ...abilities } },
        }),
      ),
      { seed: 1980, numRuns: 2 },
    );
  },
);

test.each([WARDEN, MAULER, CUTTER])(
  "an imported actor's own block gives the same values again (%#)",
  (block) => {
    const { draft, values } = read(block);
    const { attacks, ...again } = read(writeStatBlock(draft.name, draft, settings)).values;
    expect({ ...again, attacks: attacks.slice(0, values.attacks.length) }).toEqual(values);
  },
);

test("mangled text is read or refused, and never gives other hit points without a warning", () => {
  const junk = fc.oneof(
    fc.string({ unit: "binary", maxLength: 4 }),
    fc.constantFrom(
      "(",
      ")",
      "[[",
      " +999 ",
      " 0",
      "\n",
      " and ",
      "Melee ",
      " CL 3 Huge ",
      "-",
      "/",
      "99d99",
      "__proto__",
    ),
  );
  const cut = fc.record({ at: fc.nat(1500), length: fc.nat(12), junk });
  const outcomes = new Set();
  fc.assert(
    fc.property(
      fc.constantFrom(WARDEN, MAULER, CUTTER),
      fc.array(cut, { minLength: 1, maxLength: 12 }),
      (block, cuts) => {
        const mangled = cuts.reduce(
          (all, { at, length, junk }) =>
            all.slice(0, at % all.length) + junk + all.slice((at % all.length) + length),
          block,
        );
        try {
          for (const { draft, printed } of readAll(mangled)) {
            const { hp } = valuesOf(draft, printed);
            expect(
              draft.warnings.length > 0 || mangled.replace(/[^\d]/g, "").includes(String(hp)),
            ).toBe(true);
            outcomes.add(draft.warnings.map(words).length > 0 ? "warned" : "read");
            writeStatBlock(draft.name, draft, settings);
          }
        } catch (error) {
          if (!(error instanceof UserError)) throw error;
          outcomes.add("refused");
        }
      },
    ),
    { seed: 1983, numRuns: 100 },
  );
  expect([...outcomes]).toEqual(expect.arrayContaining(["read", "warned"]));
}, 60_000);

test.each([
  "(",
  "[[",
  "[",
  "*",
  " ",
  "\n",
  "<b ",
  "Melee a +1 ",
  "1",
  ", ",
  "a ",
  "Atk +1 ",
  "() ",
])("a block with 200 kB of %j in it is still read", (piece) => {
  const filler = piece.repeat(200_000 / piece.length);
  expect(read(WARDEN.replace("Base Atk", `${filler} Base Atk`) + filler).values.hp).toBe(48);
});
