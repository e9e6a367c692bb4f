import { describe, expect, test } from "vitest";
import { ChatLog } from "../support/chat-log.ts";
import * as sw5e from "../sw5e/cast.ts";
import * as swurpg from "../swurpg/cast.ts";

describe.each([
  ["SW5e", sw5e],
  ["SWURPG", swurpg],
])("concentration in %s", (_, game) => {
  const { bout, cast, icons, mark, pistol, power, rollSaves, suffer } = game;
  const HOLD = {
    delivery: "save",
    save: "wis",
    concentration: true,
    condition: { id: "poisoned" },
  };
  const fightWith = (more, others) =>
    bout({ H: { items: [power({ ...HOLD, ...more })] }, G: {}, ...others });
  const concentrates = (fight) => icons(fight, "H").includes("concentrating");
  const afterSaves = (faces, more, at = ["F", "G"].slice(0, faces.length)) => {
    const fight = fightWith(more);
    rollSaves(cast(fight, [], { at }), ...faces);
    return fight;
  };

  test("it ends if every target saves, and lasts if one fails", () => {
    const lasts = [[20], [20, 20], [2], [20, 2], [2, 20]].map((faces) =>
      concentrates(afterSaves(faces)),
    );
    expect(lasts).toEqual([false, false, true, true, true]);
  });

  test("it is the same for a power that gives no condition, unless its area stays", () => {
    const bare = { condition: { id: "none" } };
    const cloud = { ...bare, area: { shape: "burst" } };
    expect(
      [afterSaves([20], bare), afterSaves([2], bare), afterSaves([20], cloud)].map(concentrates),
    ).toEqual([false, true, true]);
  });

  test("it ends if the power's attack misses, or its target is immune", () => {
    const attacked = (face) => {
      const fight = fightWith({ delivery: "rangedAttack" });
      cast(fight, [face]);
      return concentrates(fight);
    };
    const immune = fightWith({}, { F: { conditionImmunities: ["poisoned"] } });
    rollSaves(cast(immune, []), 2);
    expect([attacked(2), attacked(18), concentrates(immune)]).toEqual([false, true, false]);
  });

  test("it lasts for a power that is cast at nobody, or on oneself", () => {
    const unaimed = fightWith();
    cast(unaimed, [], { at: [] });
    const own = fightWith({ delivery: "automatic", range: 0, condition: { id: "none" } });
    cast(own, [], { at: [] });
    expect([unaimed, own].map(concentrates)).toEqual([true, true]);
  });

  test("it ends when the last target shakes it off", () => {
    const fight = afterSaves([2, 2], { condition: { id: "poisoned", repeatsSave: true } });
    fight.nextTurn();
    fight.nextTurn([20]);
    expect([icons(fight), concentrates(fight)]).toEqual([[], true]);
    fight.nextTurn([20]);
    expect(concentrates(fight)).toBe(false);
  });

  test("it ends when the last target dies, is marked defeated or is deleted", () => {
    const removals = [
      (fight, ref) => suffer(fight, ref, 100),
      (fight, ref) => mark(fight, ref, "dead"),
      (fight, ref) => new ChatLog(fight).remove(ref),
    ];
    for (const remove of removals) {
      const fight = afterSaves([2, 2]);
      remove(fight, "F");
      expect(concentrates(fight)).toBe(true);
      remove(fight, "G");
      expect(concentrates(fight)).toBe(false);
    }
  });

  test("it waits for a save that is still to be rolled", () => {
    const fight = fightWith();
    const card = rollSaves(cast(fight, [], { at: ["F", "G"] }), 2);
    suffer(fight, "F", 100);
    rollSaves(card, 2);
    expect([icons(fight, "G"), concentrates(fight)]).toEqual([["poisoned"], true]);
  });

  test.each([
    [1, 0],
    [20, 1],
  ])("after a save of %i against the first of two blows, %i more is asked for", (face, more) => {
    const log = new ChatLog(afterSaves([2]));
    const blows = [1, 2].map(() => log.post("H", "takeDamage", { with: { amount: "5" } }));
    blows[0].answer("roll", [face]);
    expect([blows[1].offers.length, game.hp(log.fight, "H")]).toEqual([more, 90]);
  });

  test("two hits on one card ask for no second save once the first has failed", () => {
    const fight = fightWith({}, { F: { items: [pistol({ multiattack: 2 })] } });
    rollSaves(cast(fight, []), 2);
    fight.nextTurn();
    const card = new ChatLog(fight).post("F", "multiattack", { at: "H", dice: () => 18 });
    const faces = [1, 18];
    card.answer("roll", () => faces.shift());
    expect([card.offers, concentrates(fight), game.hp(fight, "H")]).toEqual([[], false, 90]);
  });

  test.each([
    ["", 0],
    ["4", 1],
  ])("once it fails, a power that deals %j is left with %i saves to roll", (damage, saves) => {
    const log = new ChatLog(fightWith({ damage }));
    const casting = log.post("H", "use", { using: "power", at: "F" });
    log.post("H", "takeDamage", { with: { amount: "5" } }).answer("roll", [1]);
    log.settle();
    expect(casting.offers.length).toBe(saves);
  });
});
