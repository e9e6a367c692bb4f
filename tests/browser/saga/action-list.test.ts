import { expect, test } from "vitest";
import { TALENT_ACTIONS } from "../../../src/rules/saga/activations/index.ts";
import { FORCE_ACTIONS } from "../../../src/rules/saga/force/index.ts";
import { clickActions, dialogFillers, sagaTurn } from "../support/action-list.ts";
import { change, expectState, macro, starterTable } from "../support/play.ts";
import { begin, expectTurn, give, handOver, itemOf, passTurn, timedOn } from "../support/round.ts";

// The Jedi: Use the Force +12, a lightsaber at +6 for 2d8+5, 6 Force Points. The Officer: 35 HP.

/** The actions that are listed only for some, or only at times. */
function script(gm) {
  const { accept } = dialogFillers(gm);
  const set = (system) => () => change(gm, "Jedi", { system });
  const state = (name, system) => () => expectState(gm, name, system);
  const under = (kind, more) => set({ timed: [{ kind, ends: "removed" }], ...more });
  const [standard, move, swift, full] = [["standard"], ["move"], ["swift"], ["full"]];
  const passes = { 20: [10] };

  return {
    // A check of 15 is Force Grip's first tier, and a trooper's Fortitude is lower.
    usePower: {
      at: "Trooper 1",
      dice: { 20: [3], 6: [1, 1] },
      costs: standard,
      check: state("Trooper 1", { hp: 8 }),
    },
    sustainPower: {
      keepsEffects: true,
      dice: { 20: [3], 6: [1, 2] },
      costs: standard,
      check: state("Trooper 1", { hp: 5 }),
    },
    regainPower: {
      costs: [],
      says: "regains Force Grip",
      check: state("Jedi", { forcePoints: 5 }),
    },
    moveLightObject: { dice: passes, costs: move, says: "moves up to 5 kg" },
    hurlLightObject: {
      at: "Officer",
      dice: { ...passes, 6: [4] },
      costs: standard,
      check: state("Officer", { hp: 31 }),
    },
    searchFeelings: { dice: passes, costs: full, says: "well or badly" },
    senseForce: { dice: passes, costs: full, says: "within 100 km" },
    senseSurroundings: { dice: passes, costs: swift, says: "do not hinder the Perception" },
    telepathy: {
      at: "Soldier",
      dice: passes,
      asks: accept,
      costs: standard,
      says: "gets a thought across",
    },
    forceTrance: {
      before: set({ hp: { value: 30 } }),
      dice: passes,
      asks: accept,
      costs: full,
      check: state("Jedi", { hp: 33 }),
    },
    darkDeed: { costs: [], check: state("Jedi", { darkSide: 1 }) },
    atone: { costs: swift, check: state("Jedi", { darkSide: 0, forcePoints: 4 }) },
    destinyForcePoints: {
      before: set({ destiny: "Rescue", destinyPoints: 2 }),
      costs: [],
      check: state("Jedi", { destinyPoints: 1, forcePoints: 7 }),
    },
    whirlwindAttack: {
      before: () => give(gm, "Jedi", ["feats", "Whirlwind Attack"]),
      at: "Officer",
      dice: { 20: [19], 8: [1, 1] },
      asks: accept,
      costs: full,
      check: state("Officer", { hp: 24 }),
    },
    recallLightsaber: {
      before: async () => {
        await give(gm, "Jedi", ["talents", "Lightsaber Throw"]);
        await macro(gm, async () => {
          await token("Jedi")
            .actor.items.getName("Lightsaber")
            .update({ system: { equipped: false, kept: "ground" } });
        });
      },
      dice: passes,
      costs: swift,
      check: () =>
        expect.poll(() => itemOf(gm, "Jedi", "Lightsaber")).toMatchObject({ equipped: true }),
    },
    takeTrusted: {
      before: under("trusted"),
      costs: [],
      check: () => timedOn(gm, "Jedi").toEqual(["prepaid"]),
    },
    leaveTrance: {
      before: under("trance", { helpless: true }),
      costs: swift,
      check: state("Jedi", { helpless: false }),
    },
    destinyTurn: {
      before: async () => {
        await passTurn(gm);
        await expectTurn(gm, "Officer");
      },
      costs: [],
      check: () => expectTurn(gm, "Jedi"),
    },
    restMinute: {
      before: async () => {
        await macro(gm, async () => void (await game.combat.delete()));
        await set({ used: [{ what: "power-force-grip-use", per: "encounter" }] })();
      },
      costs: [],
      check: state("Jedi", { used: [] }),
    },
    restAfterRage: {
      before: under("afterRage", { step: 1 }),
      costs: [],
      check: state("Jedi", { step: 0 }),
    },
    fitProsthesis: {
      before: async () => {
        await give(gm, "Jedi", ["feats", "Cybernetic Surgery"], ["equipment", "Surgery kit"]);
        await set({ skills: { treatInjury: { trained: true } } })();
      },
      at: "Soldier",
      dice: { 20: [20] },
      asks: accept,
      costs: [],
      check: state("Soldier", { cybernetic: true }),
    },
  };
}

test("each action that a feat, a talent or the Force adds to the list does what it says", async () => {
  const gm = await (await starterTable()).join("gm");
  await handOver(gm, "Jedi", "Gamemaster");
  await macro(gm, async () => {
    for (const name of ["Battle Strike", "Force Slam"])
      await token("Jedi").actor.items.getName(name).delete();
  });
  await give(gm, "Jedi", ["powers", "Force Grip"]);
  await begin(gm, { Jedi: 20, Officer: 10, "Trooper 1": 5 });
  const steps = script(gm);

  // The sheet's own tests click the one that belongs to a feature's row.
  const clicked = [...Object.keys(steps), "useFeature"];
  const added = Object.keys({ ...TALENT_ACTIONS, ...FORCE_ACTIONS });
  expect(added.filter((action) => !clicked.includes(action))).toEqual([]);
  await clickActions(gm, await gm.openSheet("Jedi"), steps, sagaTurn(gm, "Jedi"));
}, 120_000);
