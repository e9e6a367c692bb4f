import { describe, expect, test } from "vitest";
import { requireWithinLimits } from "../../../src/rules/core/intent.ts";
import { fight as d6Fight, hero, medpacs } from "../d6/cast.ts";
import { duel as fantasyDuel, bow, spell } from "../saga-fantasy/cast.ts";
import { dummy, levels, pistol, sagaFight } from "../saga/cast.ts";
import * as sw5e from "../sw5e/cast.ts";
import * as swurpg from "../swurpg/cast.ts";

describe("an action that can achieve nothing is refused, and spends nothing", () => {
  const rifle = pistol({ shots: { value: 50, max: 50 }, ammunition: "powerPack" });
  const pack = { type: "equipment", id: "pack", ammunition: "powerPack", quantity: 1 };
  const saga = () => sagaFight({ H: { items: [levels(1), rifle, pack] }, F: dummy() });
  const loaded = { H: { items: [sw5e.pistol({ shots: { value: 6, max: 6 } })] } };

  test.each([
    ["Saga: reloading a full rifle", saga, "reload", { using: "pistol" }],
    ["Saga: drawing what is in hand", saga, "draw", { using: "pistol" }],
    ["Saga: standing up on one's feet", saga, "standUp", {}],
    ["Saga: a second wind at full health", saga, "secondWind", {}],
    ["Saga: recovering at the top of the track", saga, "recover", {}],
    ["Saga: first aid for the unhurt", saga, "firstAid", { at: "F" }],
    ["Saga fantasy: standing up on one's feet", fantasyDuel, "standUp", {}],
    ["SW5e: reloading a full pistol", () => sw5e.duel(loaded), "reload", {}],
    ["SW5e: stabilizing the living", sw5e.duel, "stabilize", { at: "F" }],
    [
      "SWURPG: a medpac for the unhurt",
      () => swurpg.duel({ H: { items: [swurpg.medpac()] } }),
      "treatInjury",
      { at: "F" },
    ],
    [
      "D6: a medpac for the unhurt",
      () => d6Fight({ H: hero({ items: [medpacs(1)] }) }),
      "medpac",
      {},
    ],
  ])("%s", (_, make, action, options) => {
    const fight = make();
    const before = structuredClone(fight.cast);
    expect(() => fight.act("H", action, { ...options, dice: () => 1 })).toThrow(/Objection/);
    expect(fight.cast).toEqual(before);
  });

  test("but a rifle that has fired once is reloaded", () => {
    const fight = saga();
    fight.act("H", "attack", { using: "pistol", at: "F", dice: [1] });
    fight.act("H", "reload", { using: "pistol" });
    expect([fight.item("H", "pistol").shots.value, fight.item("H", "pack").quantity]).toEqual([
      50, 0,
    ]);
  });
});

describe("total cover stops a natural 20, unless the cover is changed", () => {
  const firebolt = spell({ id: "pistol", damage: "5", defense: "reflex", range: 9 });
  test.each([
    ["Saga", () => sagaFight({ H: { items: [pistol()] }, F: dummy() })],
    ["Saga fantasy", () => fantasyDuel({ items: [bow({ id: "pistol" })] })],
    ["a Saga fantasy spell", () => fantasyDuel({ items: [firebolt] })],
    ["SW5e", sw5e.duel],
    ["SWURPG", swurpg.duel, { fullCover: true }, { fullCover: false }],
  ])("%s", (_, make, covered = { cover: "total" }, open = { cover: "none" }) => {
    const fight = make();
    const dice = (sides) => (sides === 20 ? 20 : 1);
    const card = fight.act("H", "attack", { using: "pistol", at: "F", with: covered, dice });
    expect(fight.state("F").hp.value).toBe(100);
    card.correct(open, dice);
    expect(fight.state("F").hp.value).toBeLessThan(100);
  });
});

test("an intent is held to its limits", () => {
  const intent = (count, choices = {}) => ({
    action: "attack",
    actor: "a",
    using: "",
    choices,
    targets: Array(count).fill({ ref: "b", choices: {} }),
  });
  expect(() => requireWithinLimits(intent(200))).not.toThrow();
  expect(() => requireWithinLimits(intent(201))).toThrow("BB.Problem.tooManyTargets");
  for (const what of ["x".repeat(2001), NaN, {}])
    expect(() => requireWithinLimits(intent(1, { what }))).toThrow("BB.Problem.badChoice");
});
