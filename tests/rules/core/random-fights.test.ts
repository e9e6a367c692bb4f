import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { saga } from "../../../src/rules/saga/index.ts";
import { levels, pistol, sagaFight, sword } from "../saga/cast.ts";

const REFS = ["a", "b", "c"];
const ref = fc.constantFrom(...REFS);
const upTo = (max, min = 0) => fc.integer({ min, max });

const creature = fc.record({
  nature: fc.constantFrom("living", "living", "droid", "object"),
  cybernetic: fc.boolean(),
  hp: upTo(30, 1).map((value) => ({ value, max: 30 })),
  shield: upTo(10).map((value) => ({ value, max: 10 })),
  reductions: fc.subarray([{ value: 2 }]),
  persistent: fc.subarray(["Poison"]),
  step: upTo(4),
  forcePoints: upTo(2),
  items: upTo(6, 1).map((level) => [
    levels(level),
    pistol(),
    pistol({ id: "ion", types: ["ion"] }),
    sword({ damage: "3d10" }),
  ]),
});

const move = (action, options = {}) =>
  fc.record({
    actor: ref,
    action: fc.constant(action),
    options: fc.record(options),
    faces: fc.array(upTo(59), { minLength: 5, maxLength: 5 }),
    answer: fc.constantFrom("spend", "decline"),
  });
const attack = move("attack", {
  using: fc.constantFrom("pistol", "ion", "sword", "unarmed"),
  at: fc.subarray(REFS, { minLength: 1 }),
  with: fc.record({ mode: fc.constantFrom("lethal", "stun") }),
});
const moves = fc.array(
  fc.oneof(
    { weight: 4, arbitrary: attack },
    move("healTarget", { at: ref, with: fc.record({ amount: fc.constantFrom("0", "1d8", "50") }) }),
    move("rest", {
      with: fc.record({ newDay: fc.boolean(), untreated: fc.boolean(), care: upTo(3) }),
    }),
    move("secondWind"),
  ),
  { minLength: 5, maxLength: 15 },
);
const settings = fc.record(
  Object.fromEntries(
    saga.settings
      .filter(({ field }) => field.shape.kind === "flag")
      .map(({ id }) => [id, fc.boolean()]),
  ),
);

function expectSound(fight) {
  for (const state of REFS.map((each) => fight.state(each))) {
    expect(v.is(saga.actorTypes.character.schema, state)).toBe(true);
    expect(saga.isReachable(state)).toBe(true);
  }
}

test("any fight keeps every state sound, and undoing it all restores the start", () => {
  const seen = { offers: 0, deaths: 0 };
  const cast = fc.record({ a: creature, b: creature, c: creature });
  fc.assert(
    fc.property(cast, settings, moves, (cast, settings, moves) => {
      const fight = sagaFight(cast, settings);
      const start = structuredClone(fight.cast);
      const cards = moves.flatMap(({ actor, action, options, faces, answer }) => {
        if (fight.plan(actor, action, options).missing) return [];
        let rolled = 0;
        const dice = (sides) => (faces[rolled++ % faces.length] % sides) + 1;
        const card = fight.act(actor, action, { ...options, dice });
        expectSound(fight);
        seen.offers += card.offers.length;
        while (card.offers.length > 0) card.answer(answer, dice);
        expectSound(fight);
        return card;
      });
      seen.deaths += REFS.filter((each) => fight.state(each).dead).length;
      for (const card of cards.toReversed()) {
        card.undo();
        expectSound(fight);
      }
      expect(fight.cast).toEqual(start);
    }),
    { seed: 1977, numRuns: 40 },
  );
  // The fights must be fierce enough to reach the rules about dying.
  expect(seen.offers).toBeGreaterThan(0);
  expect(seen.deaths).toBeGreaterThan(0);
}, 20_000);
