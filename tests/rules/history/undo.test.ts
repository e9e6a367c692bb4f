import { describe, expect, test } from "vitest";
import { fight as d6Fight, hero, npc, ones } from "../d6/cast.ts";
import { reasonFor } from "../saga/blows.ts";
import { dummy, pistol } from "../saga/cast.ts";
import { ChatLog } from "../support/chat-log.ts";
import { bout, duel, hp as hpOf, pistol as blaster } from "../sw5e/cast.ts";
import { charges, FIGHTS, sagaLog } from "./tables.ts";

const trooper = (more) => dummy({ type: "npc", ...more, hp: 10 });
const [EIGHT, FIVE] = [
  [15, 2, 3, 3],
  [15, 1, 2, 2],
];

describe("what later cards did is worked out again", () => {
  test("10 hit points, hit for 8 and then 5: without the first, 5 are left and he stands", () => {
    const { fight, shoot } = sagaLog({ foe: trooper() });
    const [first, second] = [shoot(EIGHT), shoot(FIVE)];
    expect(first.undo()).toEqual([]);
    expect(fight.state("foe")).toMatchObject({ hp: { value: 5 }, step: 0, prone: false });
    expect(second.says("SAGA.Line.track")).toBe(false);
    expect(fight.item("hero", "pistol").shots.value).toBe(99);

    second.undo();
    expect([fight.state("foe").hp.value, fight.item("hero", "pistol").shots.value]).toEqual([
      10, 100,
    ]);
  });

  test("a later hit that needed the earlier one's step on the track still hits", () => {
    const { fight, shoot, hp } = sagaLog({ foe: dummy({ type: "npc", threshold: 8 }) });
    const [first, second] = [shoot(EIGHT), shoot([9, 1, 2, 2])];
    first.undo();
    expect([second.hits, second.totals("against", { defense: "reflex" })]).toEqual([[true], [9]]);
    expect([hp(), fight.state("foe").step]).toEqual([95, 0]);
  });

  test("in SW5e, a foe whom two hits killed lives without the first", () => {
    const log = new ChatLog(duel({ H: { items: [blaster({ damage: "6" })] }, F: { hp: 10 } }));
    const shoot = () => log.post("H", "attack", { using: "pistol", at: "F", dice: [18] });
    const [first] = [shoot(), shoot()];
    expect(log.fight.state("F").dead).toBe(true);
    first.undo();
    expect([hpOf(log.fight), log.fight.state("F").dead]).toEqual([4, false]);
  });

  test("in D6, the second of two wounds only wounds without the first", () => {
    const log = new ChatLog(d6Fight({ Talia: hero(), Guard: npc() }));
    // Damage of 4 against a Strength roll of 3 wounds, and so does 3 against the wounded 2.
    const hurt = (damage) => log.post("Guard", "takeDamage", { with: { damage }, dice: ones });
    const [first] = [hurt(4), hurt(3)];
    expect(log.fight.state("Guard").wound).toBe("incapacitated");
    expect(first.undo()).toEqual([]);
    expect(log.fight.state("Guard").wound).toBe("wounded");
  });

  test("a Force Point that was spent against a death that no longer comes is given back", () => {
    const { fight, shoot } = sagaLog({ foe: dummy({ hp: 20, threshold: 12, forcePoints: 1 }) });
    const first = shoot([15, 3, 4, 4]);
    shoot([15, 4, 4, 4]).answer("spend");
    first.undo();
    expect(fight.state("foe")).toMatchObject({ hp: { value: 8 }, step: 1, forcePoints: 1 });
  });

  test("an effect that was added and ran out is not brought back by undoing the turn", () => {
    const { fight, log } = sagaLog();
    fight.begin({ hero: 20, foe: 10 });
    const adding = log.post("hero", "addEffect");
    log.track("nextTurn");
    const turn = log.track("nextTurn");
    expect([adding.undo(), turn.undo()]).toEqual([[], []]);
    expect([fight.state("hero").timed, fight.encounter.turn]).toEqual([[], "foe"]);
  });

  test("the same holds for a condition in SW5e", () => {
    const log = new ChatLog(bout());
    const dodging = log.post("H", "dodge");
    log.track("nextTurn");
    const turn = log.track("nextTurn");
    expect([dodging.undo(), turn.undo()]).toEqual([[], []]);
    expect(log.fight.state("H").conditions).toEqual([]);
  });

  test("a turn that passed over the fallen stays passed when they stand again", () => {
    const { fight, log, shoot } = sagaLog({ foe: trooper(), ally: dummy() });
    fight.begin({ hero: 20, foe: 10, ally: 5 });
    const kill = shoot([15, 4, 4, 4]);
    log.track("nextTurn");
    expect(kill.undo()).toEqual([]);
    expect([fight.state("foe").hp.value, fight.encounter.turn]).toEqual([10, "ally"]);
  });
});

describe("where it cannot be, the later cards are named", () => {
  test.each(Object.keys(FIGHTS))("credits that were given on, in %s", (id) => {
    const log = new ChatLog(FIGHTS[id]());
    const purses = () => ["H", "A", "F"].map((ref) => log.fight.state(ref).credits);
    const first = log.post("H", "give", { at: "A", with: { credits: 30 } });
    const second = log.post("A", "give", { at: "F", with: { credits: 80 } });
    expect([first.undo(), purses()]).toEqual([[second], [20, 0, 130]]);
    first.undo({ along: true });
    expect([second.status, purses()]).toEqual(["undone", [50, 50, 50]]);
  });

  test("3 charges to B, who has 1 and gives all 4 to C", () => {
    const { fight, log } = sagaLog({
      a: { items: [charges(3)] },
      b: { items: [charges(1)] },
      c: {},
    });
    const counts = () =>
      ["a", "b", "c"].map((ref) => fight.cast[ref].items[0]?.system.quantity ?? 0);
    const first = log.post("a", "give", { using: "charges", at: "b" });
    const second = log.post("b", "give", { using: "charges", at: "c" });
    expect([first.undo(), counts()]).toEqual([[second], [0, 0, 4]]);
    first.undo({ along: true });
    expect(counts()).toEqual([3, 1, 0]);
  });

  test("but a gift that B could have made anyway stands", () => {
    const { fight, log } = sagaLog({
      a: { items: [charges(3)] },
      b: { items: [charges(1)] },
      c: {},
    });
    const first = log.post("a", "give", { using: "charges", at: "b" });
    log.post("b", "give", { using: "charges", at: "c", with: { "count-charges": 1 } });
    expect(first.undo()).toEqual([]);
    expect(["a", "b", "c"].map((ref) => fight.cast[ref].items[0]?.system.quantity)).toEqual([
      3,
      undefined,
      1,
    ]);
  });

  test("a reload after the shot that is undone, so that no rifle holds 101 of 100", () => {
    const { fight, log, shoot } = sagaLog();
    const [shot, reload] = [shoot([2]), log.post("hero", "reload", { using: "pistol" })];
    expect(shot.undo()).toEqual([reload]);
    shot.undo({ along: true });
    expect(fight.item("hero", "pistol").shots.value).toBe(100);
  });

  test("a shot by someone who would still be unconscious", () => {
    const { log, shoot } = sagaLog({ foe: trooper({ items: [pistol()] }) });
    shoot([15, 4, 4, 4]);
    const healing = log.post("foe", "heal", { with: { amount: "5" } });
    const back = shoot([2], { by: "foe", at: "hero" });
    expect(healing.undo()).toEqual([back]);
  });

  test("every turn since the one that is undone", () => {
    const { fight, log } = sagaLog();
    fight.begin({ hero: 20, foe: 10 });
    const [first, ...later] = [1, 2, 3].map(() => log.track("nextTurn"));
    expect(first.undo()).toEqual(later);
    first.undo({ along: true });
    expect(fight.encounter).toMatchObject({ round: 1, turn: "hero" });
  });
});

describe("edits by hand and deletions", () => {
  const pool = (log, by) => log.byHand("foe", "changePool", { using: "hp", with: { by } });

  test("a later edit is kept, and cannot overfill a pool", () => {
    const { log, shoot, hp } = sagaLog();
    const hit = shoot(EIGHT);
    pool(log, -3);
    hit.undo();
    expect(hp()).toBe(97);

    const again = shoot(EIGHT);
    pool(log, 50);
    again.undo();
    expect(hp()).toBe(100);
  });

  test.each([
    ["to 0 hit points", (log) => pool(log, -5)],
    ["to the bottom of the track", (log) => log.byHand("foe", "setStep", { with: { step: 5 } })],
  ])("an edit that brought the target %s refuses the undo", (_, edit) => {
    const { log, shoot, fight } = sagaLog({ foe: trooper({ threshold: 8 }) });
    const hit = shoot(EIGHT);
    edit(log);
    expect(reasonFor(() => hit.undo())).toBe("BB.Problem.changedSince");
    expect(fight.state("foe").step).toBe(5);
  });

  test("loot cannot go back to a body that has been deleted", () => {
    const body = dummy({ type: "npc", step: 5, credits: 9, items: [charges(2)] });
    const { fight, log } = sagaLog({ body });
    const looting = log.post("hero", "loot", { at: "body" });
    log.remove("body");
    expect(reasonFor(() => looting.undo())).toBe("BB.Problem.tradeGone");
    expect([fight.state("hero").credits, fight.item("hero", "charges").quantity]).toEqual([9, 2]);
  });

  test("a shot at someone who has been deleted still gives its ammunition back", () => {
    const { fight, log, shoot } = sagaLog();
    const hit = shoot(EIGHT);
    log.remove("foe");
    hit.undo();
    expect(fight.item("hero", "pistol").shots.value).toBe(100);
  });

  test("a later hit whose shooter has been deleted keeps its damage", () => {
    const { log, shoot, hp } = sagaLog({ other: { items: [pistol()] } });
    const first = shoot(EIGHT);
    shoot(FIVE, { by: "other" });
    log.remove("other");
    first.undo();
    expect(hp()).toBe(95);
  });

  test("an item goes and comes back with what modules keep on it", () => {
    const { fight, log } = sagaLog({ a: { items: [charges(3)] }, b: { items: [charges(1)] } });
    const extras = { flags: { module: { engraved: true } } };
    fight.cast.a.items[0].extras = extras;
    const gift = log.post("a", "give", { using: "charges", at: "b" });
    expect(fight.cast.b.items.map((item) => item.extras)).toEqual([undefined, extras]);
    gift.undo();
    expect([fight.cast.a.items[0].extras, fight.cast.b.items.length]).toEqual([extras, 1]);
  });
});
