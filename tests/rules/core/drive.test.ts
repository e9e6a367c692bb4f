import { expect, test } from "vitest";
import { reasonFor } from "../saga/blows.ts";
import { dummy, pistol, sagaFight } from "../saga/cast.ts";

function shoot(dice, { at = "foe", foe = dummy() } = {}) {
  const fight = sagaFight({ hero: { items: [pistol()] }, foe, other: dummy() });
  const card = fight.act("hero", "attack", { using: "pistol", at, dice });
  return { fight, card, hp: (ref = "foe") => fight.state(ref).hp.value };
}
const doomed = dummy({ hp: 8, threshold: 10, forcePoints: 2, shield: { value: 5, max: 5 } });

test("an answer carries on from the offer, and runs no step again", () => {
  const { fight, card } = shoot([15, 6, 6, 6], { foe: doomed });
  const { log } = structuredClone(card.progress);
  const made = card.edits.length;
  card.answer("spend");
  expect(card.progress.log.slice(0, -1)).toEqual(log);
  expect(card.edits.slice(made).flatMap(({ changes }) => changes)).toEqual([
    { path: ["forcePoints"], before: 2, after: 1 },
    // What Force Point Recovery goes by, when the encounter ends.
    { path: ["used"], before: [], after: [{ what: "spentForcePoint", per: "encounter" }] },
  ]);
  expect([card.offers, fight.state("foe").dead]).toEqual([[], false]);
});

test("one target's open offer does not hold up another target", () => {
  const { card, hp } = shoot([15, 6, 6, 6, 15, 1, 2, 3], { foe: doomed, at: ["foe", "other"] });
  expect([card.offers.length, hp("other")]).toEqual([1, 94]);
  card.answer("decline");
  expect(hp("other")).toBe(94);
});

test("driving a finished action again changes nothing", () => {
  const { card, hp } = shoot([15, 1, 2, 3]);
  card.play();
  expect(hp()).toBe(94);
});

test("a correction keeps the dice", () => {
  const { card, hp } = shoot([15, 1, 2, 3]);
  card.correct({ attackModifier: 2, damageModifier: 4 });
  expect([card.total("attack"), hp()]).toEqual([17, 90]);
});

test("a correction rolls only the dice that it adds", () => {
  const { card, hp } = shoot([9]);
  card.correct({ attackModifier: 1 }, [1, 2, 3]);
  expect(hp()).toBe(94);
  card.correct({ extraDice: "1d6" }, [5]);
  expect(hp()).toBe(89);
  card.correct({ extraDice: "2d6" }, [4]);
  expect(hp()).toBe(85);
});

test("dice that one correction leaves unused come back with the next", () => {
  const { card, hp } = shoot([12, 1, 2, 3]);
  card.correct({ cover: "cover" });
  expect([card.verdict, hp()]).toEqual(["miss", 100]);
  card.correct({ cover: "none" });
  expect([card.verdict, hp()]).toEqual(["hit", 94]);
});

test.each([0, 21, 12.5])("a recorded %s on a d20 is refused", (face) => {
  const { card, hp } = shoot([15, 1, 2, 3]);
  card.progress.rolls.find(({ key }) => key.endsWith("d20")).faces = [face];
  expect(reasonFor(() => card.correct({}))).toBe("BB.Problem.impossibleDice");
  expect(hp()).toBe(100);
});

test.each(["dance", "toString"])("there is no action called %s", (action) => {
  expect(reasonFor(() => sagaFight({ hero: {} }).act("hero", action))).toBe(
    "BB.Problem.unknownAction",
  );
});
