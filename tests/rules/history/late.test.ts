import { describe, expect, test } from "vitest";
import { faces, fight as d6Fight, hero, npc, ones } from "../d6/cast.ts";
import { dummy, pistol, scores, sword } from "../saga/cast.ts";
import { drag, place, scene } from "../saga/maps.ts";
import { ChatLog, setting } from "../support/chat-log.ts";
import * as sw5e from "../sw5e/cast.ts";
import { jedi, sagaLog } from "./tables.ts";

describe("an action is judged as of the moment it was made", () => {
  // Reflex 12, and 10 until his first turn.
  const officer = {
    type: "npc",
    hp: { value: 30, max: 30 },
    abilities: scores({ dex: 2 }),
    flatFooted: true,
  };

  function ambush() {
    const table = sagaLog({ foe: officer });
    table.fight.begin({ hero: 20, foe: 10 });
    return table;
  }

  test("a held hit on a flat-footed officer is still a hit after the turn has ended", () => {
    const { fight, log, shoot, hp } = ambush();
    const card = shoot([11, 1, 2, 3], { withheld: "held" });
    log.track("nextTurn");
    expect([hp(), fight.state("foe").flatFooted]).toEqual([30, false]);
    card.apply();
    expect([hp(), card.says("BB.Card.objection")]).toEqual([24, false]);
  });

  test("a correction takes that turn's defenses, and adds no objection", () => {
    const { log, shoot, hp } = ambush();
    const card = shoot([9]);
    log.track("nextTurn");
    card.correct(setting({ attackModifier: 1 }), [1, 2, 3]);
    expect([hp(), card.says("BB.Card.objection")]).toEqual([24, false]);
  });

  test("a condition that was switched on by hand since does not count", () => {
    const { log, shoot, hp } = sagaLog();
    const card = shoot([11, 1, 2, 3], { withheld: "held" });
    log.byHand("foe", "setCondition", { using: "prone" });
    card.apply();
    expect(hp()).toBe(94);
  });

  test("a held card's effect ends when it would have", () => {
    const { fight, log } = ambush();
    const card = log.post("hero", "totalDefense", { withheld: "held" });
    log.track("nextTurn");
    log.track("nextTurn");
    card.apply();
    expect(fight.state("hero").timed).toEqual([]);
  });

  test("held shots each use their own ammunition, in whatever order they are applied", () => {
    const items = [sw5e.pistol({ shots: { value: 4, max: 4 } })];
    const log = new ChatLog(sw5e.duel({ H: { items } }));
    const shoot = () =>
      log.post("H", "attack", { using: "pistol", at: "F", dice: [18], withheld: "held" });
    for (const card of [shoot(), shoot()].reverse()) card.apply();
    expect([log.fight.item("H", "pistol").shots.value, sw5e.hp(log.fight)]).toEqual([2, 90]);
  });

  test("a held kill is applied though its victim has fired since, and that shot stands", () => {
    const { fight, shoot, hp } = sagaLog({ foe: dummy({ type: "npc", hp: 5, items: [pistol()] }) });
    const kill = shoot([15, 2, 2, 2], { withheld: "held" });
    shoot([15, 1, 1, 1], { by: "foe", at: "hero" });
    kill.apply();
    expect([hp(), fight.state("hero").hp.value]).toEqual([0, 7]);
  });

  test("a held move goes back when it is undone", () => {
    const log = new ChatLog(scene("H . . . . . F"));
    drag(log.fight, "0,0 2,0");
    log.fight.cast.H.facts.space.x = 3;
    log.post("H", "move", { with: { path: "2,0 3,0" }, withheld: "held" }).undo();
    expect(place(log.fight)).toBe("2,0");
  });

  test("with rolls only, a hit that makes an offer has its damage rolled too", () => {
    const { shoot, hp } = sagaLog({ foe: jedi() });
    const card = shoot([15, 1, 2, 3], { withheld: "unapplied" });
    expect([card.totals("damage"), hp()]).toEqual([[6], 100]);
    card.apply().answer("deflect", [2]);
    expect(hp()).toBe(94);
  });
});

describe("an answer meets the world as it is now", () => {
  const doomed = () => dummy({ hp: 8, threshold: 10, forcePoints: 2 });

  test("Deflect lapses for a Jedi who has been knocked out, and the hit lands", () => {
    const { log, shoot, hp } = sagaLog({ foe: jedi() });
    const card = shoot([15]);
    log.byHand("foe", "setCondition", { using: "unconscious" });
    card.answer("deflect", [1, 2, 3]);
    expect([card.lapses, hp()]).toEqual([["SAGA.Objection.cannotAct"], 94]);
  });

  test.each([
    ["killed", "setCondition", { using: "dead" }, { hp: { value: 0 }, dead: true }],
    ["healed", "changePool", { using: "hp", with: { by: 20 } }, { hp: { value: 20 }, dead: false }],
  ])("a Force Point against death lapses for one who has been %s", (_, action, options, state) => {
    const { fight, log, shoot } = sagaLog({ foe: doomed() });
    const card = shoot([15, 6, 6, 6]);
    log.byHand("foe", action, options);
    log.settle();
    expect([card.status, card.lapses.length]).toEqual(["applied", 1]);
    expect(fight.state("foe")).toMatchObject({ ...state, forcePoints: 2 });
  });

  test("it does not lapse when nothing has changed", () => {
    const { log, shoot } = sagaLog({ foe: doomed() });
    const card = shoot([15, 6, 6, 6]);
    log.settle();
    expect([card.lapses, card.offers.length]).toEqual([[], 1]);
  });

  test("a later hit on the same creature waits for the earlier answer, and one on another does not", () => {
    const { fight, shoot, hp } = sagaLog({ foe: doomed(), other: dummy() });
    const [first, second] = [shoot([15, 6, 6, 6]), shoot([15, 6, 6, 6])];
    shoot([15, 1, 1, 1], { at: "other" });
    expect([second.status, fight.state("foe").dead, hp("other")]).toEqual(["waiting", false, 97]);
    first.answer("spend");
    expect([second.status, first.lapses]).toEqual(["applied", []]);
    expect(fight.state("foe")).toMatchObject({ forcePoints: 1, dead: true });
  });

  test("a death save lapses for one who has been healed", () => {
    const log = new ChatLog(sw5e.bout({ F: { hp: 0, notable: true } }));
    const turn = log.track("nextTurn");
    log.post("F", "heal", { with: { amount: "5" } });
    log.settle();
    expect([turn.lapses, sw5e.saves(log.fight, "F")]).toEqual([["FIFTH.Line.notDying"], [0, 0]]);
  });

  test("a D6 dodge lapses for one who is incapacitated", () => {
    const log = new ChatLog(d6Fight({ Talia: hero(), Guard: npc() }));
    const card = log.post("Talia", "attack", { using: "pistol", at: "Guard" });
    log.byHand("Guard", "setCondition", { using: "incapacitated" });
    card.answer("dodge", ones);
    expect([card.lapses, card.totals("Skill.dodge")]).toEqual([["D6.Line.outOfAction"], []]);
  });
});

describe("something is deleted in between", () => {
  test("only that target's part of a held grenade is dropped", () => {
    const items = [pistol({ area: "burst" })];
    const { log, shoot, hp } = sagaLog({ hero: { items }, b: dummy(), c: dummy(), d: dummy() });
    const card = shoot([15, 1, 2, 3], { at: ["foe", "b", "c", "d"], withheld: "held" });
    log.remove("b");
    card.apply();
    expect([card.status, hp(), hp("c"), hp("d")]).toEqual(["applied", 94, 94, 94]);
  });

  test("only that target's save is dropped", () => {
    const items = [sw5e.gear({ delivery: "save", damage: "8", area: { shape: "burst" } })];
    const log = new ChatLog(sw5e.duel({ H: { items }, F: {}, G: {} }));
    const card = log.post("H", "use", { using: "gear", at: ["F", "G"] });
    log.remove("F");
    card.answer("roll", [1], "G");
    expect([card.status, sw5e.hp(log.fight, "G")]).toEqual(["applied", 92]);
  });

  test("a deleted shooter's shot lands after the answer, and after Apply", () => {
    const { log, shoot, hp } = sagaLog({ foe: jedi(), other: dummy() });
    const [waiting, held] = [shoot([15]), shoot([15, 2, 2, 2], { at: "other", withheld: "held" })];
    log.remove("hero");
    waiting.answer("decline", [1, 2, 3]);
    held.apply();
    expect([hp(), hp("other")]).toEqual([94, 94]);
  });

  test("and so does a deleted D6 shooter's", () => {
    const log = new ChatLog(d6Fight({ Talia: hero(), Guard: npc() }));
    const card = log.post("Talia", "attack", { using: "pistol", at: "Guard" });
    log.remove("Talia");
    card.answer("decline", [...faces(3, 18), ...faces(4, 12), ...faces(3, 10)]);
    expect(log.fight.state("Guard").wound).toBe("wounded");
  });

  test("a hit lands though its weapon has been deleted", () => {
    const { fight, shoot, hp } = sagaLog({ foe: jedi() });
    const card = shoot([15]);
    fight.cast.hero.items = [];
    card.answer("decline", [1, 2, 3]);
    expect([card.status, hp()]).toEqual(["applied", 94]);
  });

  test("a deleted grabber lets go", () => {
    const { fight, log } = sagaLog({ hero: { items: [sword()] } });
    log.post("hero", "grab", { at: "foe", dice: [19] });
    expect(fight.state("foe").timed).toMatchObject([{ kind: "grabbed" }]);
    log.remove("hero");
    expect(fight.state("foe").timed).toEqual([]);
  });

  test("a deleted caster's power ends, and what they only caused does not", () => {
    const items = [sw5e.power({ concentration: true, condition: { id: "stunned" } })];
    const log = new ChatLog(sw5e.duel({ H: { items } }));
    log.post("H", "use", { using: "power", at: "F" });
    sw5e.afflict(log.fight, "F", "poisoned", { source: "H", duration: "removed" });
    expect(sw5e.icons(log.fight)).toEqual(["stunned", "poisoned"]);
    log.remove("H");
    expect(sw5e.icons(log.fight)).toEqual(["poisoned"]);
  });
});
