import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { UserError } from "../../../../src/rules/core/text.ts";
import { saga } from "../../../../src/rules/saga/index.ts";
import { HANDLERS } from "../../../../src/rules/saga/model/activation.ts";
import { EFFECT_TARGETS, SCALES } from "../../../../src/rules/saga/model/effects.ts";
import { TRAITS } from "../../../../src/rules/saga/model/traits.ts";
import { USE_COSTS } from "../../../../src/rules/saga/model/usage.ts";
import { diagram } from "../../grid/diagram.ts";
import { armor, feat, levels, sagaFight } from "../cast.ts";
import { entry } from "../content.ts";
import { hurt, npc, someone } from "./table.ts";

const oneOf = (...values) => fc.constantFrom(...values);
const few = (each) => fc.array(each, { maxLength: 2 });
const between = (min, max) => fc.integer({ min, max });

const result = fc.record({
  difficulty: oneOf(0, 0, 10, 99),
  damage: oneOf("", "", "2d6", "1d4-9", "200"),
  damageType: oneOf("untyped", "ion"),
  steps: between(-5, 5),
  prone: fc.boolean(),
  healsPerLevel: between(0, 2),
  extraAction: oneOf("none", "none", "swift"),
  effects: few(
    fc.oneof(
      fc.record({
        target: oneOf(...EFFECT_TARGETS.values),
        value: between(-9, 9),
        scale: oneOf(...SCALES.values),
      }),
      fc.record({ kind: oneOf("grant"), trait: oneOf(...TRAITS.values) }),
    ),
  ),
  againstTarget: fc.boolean(),
  lasts: oneOf(
    "nextTurn",
    "thisTurn",
    "endOfNextTurn",
    "theirTurn",
    "minute",
    "encounter",
    "removed",
  ),
  spentBy: oneOf("nothing", "attack", "check"),
  says: oneOf("", "{name} <b>"),
});

const activation = fc.record({
  per: oneOf("always", "round", "encounter", "day"),
  costsForcePoint: fc.boolean(),
  check: oneOf("none", "level", "persuasion", "useTheForce"),
  cost: oneOf(...USE_COSTS.values),
  who: oneOf("self", "target", "ally", "allies", "selfAndAllies", "foes", "cone"),
  range: oneOf(0, 1, 6, 9999),
  against: oneOf("none", "reflex", "will", "fortitudeAndSize"),
  halfOnMiss: fc.boolean(),
  descriptors: few(oneOf("mindAffecting", "fear", "dark")),
  results: few(result),
  handler: fc.oneof(oneOf("none"), oneOf(...HANDLERS.values)),
});

const setting = fc.record({
  tracked: fc.boolean(),
  mapped: fc.boolean(),
  at: fc.subarray(["H", "A", "F", "D"]),
  numbers: fc.infiniteStream(fc.noBias(fc.nat(2 ** 20))),
});

const GEAR = [levels(4), armor(), entry("talents/revenge"), entry("talents/weaken-resolve")];
const snapshot = ({ cast, encounter }) => structuredClone({ cast, encounter });

test("any mix of an activation's fields plays or is refused with a reason, and undoes cleanly", () => {
  let played = 0;
  // Most states come up again from one run to the next, and need deriving and checking only once.
  const derived = new Map();
  const sound = new Set();
  fc.assert(
    fc.property(activation, fc.noShrink(setting), (fields, { tracked, mapped, at, numbers }) => {
      const below = (limit) => numbers.next().value % limit;
      const dice = (sides) => below(sides) + 1;
      const fight = sagaFight({
        H: someone([feat("trick", { activations: [fields] }), ...GEAR], { forcePoints: 1 }),
        A: someone([], { ...hurt(10), step: 2, forcePoints: 1 }),
        F: npc({ ...hurt(40), overrides: { threshold: 5 } }),
        D: npc({ nature: "droid" }),
      });
      fight.derived = derived;
      if (mapped) fight.on(diagram("H A . F|D"));
      if (tracked) fight.begin({ H: 20, F: 10, A: 5, D: 1 });
      const start = snapshot(fight);

      const trick = () =>
        fight.act("H", "useFeature", { using: "trick:0", at, with: { point: "3,0" }, dice });
      const turns = tracked ? Array.from({ length: 4 }, () => () => fight.nextTurn(dice)) : [];
      const ends = ["H", "A"].map((ref) => () => fight.act(ref, "endEncounter", { dice }));
      const cards = [];
      for (const move of [trick, ...turns, trick, ...ends]) {
        try {
          const card = move();
          cards.push(card);
          while (card.offers.length > 0) {
            const [{ options }] = card.offers;
            card.answer(options[below(options.length)], dice);
          }
          played += Number(move === trick);
        } catch (error) {
          if (move !== trick || !(error instanceof UserError)) throw error;
        }
        for (const { system } of Object.values(fight.cast)) {
          const state = JSON.stringify(system);
          if (sound.has(state)) continue;
          expect([
            v.is(saga.actorTypes.character.schema, system),
            saga.isReachable(system),
          ]).toEqual([true, true]);
          sound.add(state);
        }
      }
      for (const card of cards.toReversed()) card.undo();
      expect(snapshot(fight)).toEqual(start);
    }),
    { seed: 1983, numRuns: 150 },
  );
  expect(played).toBeGreaterThan(200);
}, 30_000);
