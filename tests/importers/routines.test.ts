import { expect, test } from "vitest";
import { stackFor } from "../../src/rules/core/party/gear.ts";
import { saga } from "../../src/rules/saga/index.ts";
import { entry } from "../rules/saga/content.ts";
import { meeting, reflex, spent } from "../rules/saga/rounds.ts";
import { MAULER, WARDEN } from "./blocks.ts";
import { read } from "./reading.ts";

/** The imported actor as "hero", against a "foe" with Reflex 10 at point-blank range. */
function bout(block, more = {}) {
  const { creature, items } = read(block).draft;
  const owned = items.map(({ system, type, id, name }) => ({ ...system, type, id, name }));
  const fight = meeting({ ...creature, ...more, items: owned });
  const line = (remark) => String(creature.routines.findIndex((each) => each.remark === remark));
  return { fight, line, weapon: (name) => items.find((item) => item.name === name).id };
}

const ones = (sides) => (sides === 20 ? 10 : 1);
const numbers = (card) => [card.totals("attack").map((total) => total - 10), card.totals("damage")];
const switches = (plan) => plan.form.choices.map(({ id }) => id);

test("the book's difference is a line of its own, and the track lowers the total", () => {
  const { fight, weapon } = bout(WARDEN, { step: 2 });
  const card = fight.act("hero", "attack", {
    using: weapon("Blaster pistol"),
    at: "foe",
    with: { range: "short" },
    dice: [1],
  });
  // The rules give 6 + 2, where the block has +9.
  expect(card.terms("attack")).toMatchObject({
    baseAttack: 6,
    dex: 2,
    setByHand: 1,
  });
  expect([card.total("attack"), reflex(fight)]).toEqual([1 + 9 - 2 - 2, 19 - 2]);
});

test("Rapid Shot counts once, by its line or by its switch, and spends two shots", () => {
  const { fight, line, weapon } = bout(WARDEN);
  const printed = {
    using: line("with Rapid Shot"),
    at: "foe",
    with: { rapidShot: true },
    dice: ones,
  };
  const switched = { ...printed, using: weapon("Blaster pistol") };
  // Point Blank Shot is in neither, and adds its +1.
  expect(numbers(fight.act("hero", "routine", printed))).toEqual([[7 + 1], [4 + 2 + 1]]);
  expect(fight.item("hero", switched.using).shots.value).toBe(98);
  expect(numbers(fight.act("hero", "attack", switched))).toEqual([[7 + 1], [4 + 2 + 1]]);
  expect(switches(fight.plan("hero", "routine", printed))).not.toContain("rapidShot");
});

test("a line with Point Blank Shot does not get it again", () => {
  const { fight, line } = bout(WARDEN);
  expect(
    numbers(
      fight.act("hero", "routine", { using: line("with Point Blank Shot"), at: "foe", dice: ones }),
    ),
  ).toEqual([[10], [3 + 3]]);
});

test("a line of two rolls is a full-round action with the printed bonuses", () => {
  const { fight, line } = bout(WARDEN);
  fight.begin({ hero: 20, foe: 10 });
  const card = fight.act("hero", "routine", {
    using: line("with Double Attack"),
    at: "foe",
    dice: ones,
  });
  expect([numbers(card), spent(fight)]).toEqual([
    [
      [5, 5],
      [6, 6],
    ],
    ["full"],
  ]);
});

test("Power Attack that a footnote owns up to is in the line, and not in the plain weapon", () => {
  const { fight, line, weapon } = bout(MAULER);
  const printed = {
    using: line("with Power Attack"),
    at: "foe",
    with: { powerAttack: 3 },
    dice: ones,
  };
  expect(numbers(fight.act("hero", "routine", printed))).toEqual([
    [7, 7],
    [12, 12],
  ]);
  expect(numbers(fight.act("hero", "attack", { ...printed, using: weapon("Claw") }))).toEqual([
    [7],
    [12],
  ]);
});

test("a line on autofire has its -5 once", () => {
  const { fight, line } = bout(
    WARDEN.replace(/Melee.*/, "Ranged blaster rifle +3 (3d8+2) with autofire or"),
  );
  const card = fight.act("hero", "routine", {
    using: line("with autofire"),
    at: "foe",
    with: { range: "short" },
    dice: ones,
  });
  expect(card.total("attack")).toBe(10 + 3 - 2);
});

test("a grenade or a medpac from a stat block joins a stack of the compendium's", () => {
  const block = WARDEN.replace(/^Possessions.*$/m, "Possessions 2 frag grenades, medpac");
  const { items } = read(`${block}\nRanged frag grenade +6 (4d6+2)`).draft;
  const own = [entry("weapons/frag-grenade"), entry("equipment/medpac")];
  const pack = meeting({ items: own }).actor("hero").items;
  const joined = ["frag-grenade", "medpac"].map((key) => {
    const looted = items.find(({ system }) => system.key === key);
    return stackFor(saga.party, pack, looted)?.id;
  });
  expect(joined).toEqual(["frag-grenade", "medpac"]);
});
