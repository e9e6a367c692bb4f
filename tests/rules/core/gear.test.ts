import { describe, expect, test } from "vitest";
import { quantityOf } from "../../../src/rules/core/inventory.ts";
import { lacksHandsFor, suitsUnder } from "../../../src/rules/core/party/gear.ts";
import { d6 } from "../../../src/rules/d6/index.ts";
import { sagaFantasy } from "../../../src/rules/saga-fantasy/index.ts";
import { saga } from "../../../src/rules/saga/index.ts";
import { sw5e } from "../../../src/rules/sw5e/index.ts";
import { swurpg } from "../../../src/rules/swurpg/index.ts";
import { sagaFight } from "../saga/cast.ts";
import { entry } from "../saga/content.ts";
import { Fight } from "../support/fight.ts";

const counts = (fight, ref) => fight.actor(ref).items.map(quantityOf);

describe.each([
  { ruleset: saga, types: ["weapon", "armor", "equipment"] },
  { ruleset: sagaFantasy, types: ["fantasyWeapon", "fantasyArmor", "fantasyGear"] },
  { ruleset: sw5e, types: ["sw5eWeapon", "sw5eArmor", "sw5eGear"] },
  { ruleset: swurpg, types: ["swurpgWeapon", "swurpgArmor", "swurpgGear"] },
  { ruleset: d6, types: ["d6Weapon", "d6Armor", "d6Equipment"] },
])("in $ruleset.id", ({ ruleset, types: [weapon, armor, gear] }) => {
  const owner = (...items) => new Fight(ruleset, { H: { items } }).actor("H");

  test("a third weapon finds no hand, unless another is stowed", () => {
    const [knife] = owner({ type: weapon, id: "knife" }).items;
    const holding = (equipped) =>
      owner({ type: weapon, id: "a" }, { type: weapon, id: "b", equipped });
    expect([true, false].map((both) => lacksHandsFor(ruleset.party, holding(both), knife))).toEqual(
      [true, false],
    );
  });

  test("a suit that is put on replaces the other, and one in the pack replaces nothing", () => {
    const { items } = owner(
      { type: armor, id: "old" },
      { type: armor, id: "new" },
      { type: armor, id: "spare", equipped: false },
    );
    const under = (id) => suitsUnder(ruleset.party, items, id).map((item) => item.id);
    expect([under("new"), under("spare")]).toEqual([["old"], []]);
  });

  test("part of a stack is given, and joins the taker's", () => {
    const medpacs = (quantity) => ({ items: [{ type: gear, id: "medpac", quantity }] });
    const fight = new Fight(ruleset, { H: medpacs(5), A: medpacs(1) });
    fight.act("H", "give", { using: "medpac", at: "A", with: { "count-medpac": 2 } });
    expect([counts(fight, "H"), counts(fight, "A")]).toEqual([[3], [3]]);
  });
});

test("a shield is no suit, and takes a hand", () => {
  const { items, system } = new Fight(sw5e, {
    H: {
      items: [
        { type: "sw5eArmor", id: "suit" },
        { type: "sw5eArmor", id: "shield", kind: "shield" },
        { type: "sw5eWeapon", id: "rifle", properties: ["twoHanded"] },
      ],
    },
  }).actor("H");
  expect(suitsUnder(sw5e.party, items, "shield")).toEqual([]);
  expect(lacksHandsFor(sw5e.party, { system, items: items.slice(0, 2) }, items[2])).toBe(true);
});

describe("grenades", () => {
  const frags = (value, max = value) => entry("weapons/frag-grenade", { shots: { value, max } });

  test("are given in part, join the taker's, and come back on Undo", () => {
    const fight = sagaFight({ H: { items: [frags(3)] }, A: { items: [frags(0, 2)] } });
    const choices = { "count-frag-grenade": 2 };
    const card = fight.act("H", "give", { using: "frag-grenade", at: "A", with: choices });
    expect([counts(fight, "H"), counts(fight, "A")]).toEqual([[1], [2]]);
    card.undo();
    expect([counts(fight, "H"), counts(fight, "A")]).toEqual([[3], [0]]);
  });

  test("that are looted join the looter's of the same kind, and no other", () => {
    const foe = { type: "npc", step: 5, items: [frags(2), entry("weapons/stun-grenade")] };
    const fight = sagaFight({ H: { items: [frags(1)] }, foe });
    fight.act("H", "loot", { at: "foe" });
    expect(counts(fight, "H")).toEqual([3, 1]);
  });
});
