import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { acting, turnKey } from "../../../src/rules/core/encounter.ts";
import { saga } from "../../../src/rules/saga/index.ts";
import { levels, pistol, sagaFight, sword, trait } from "./cast.ts";

const gun = pistol({ shots: { value: 3, max: 4 }, ammunition: "powerPack" });
const packs = { type: "equipment", id: "packs", ammunition: "powerPack", quantity: 2 };
const fighter = (items, more) => ({
  hp: { value: 20, max: 30 },
  forcePoints: 1,
  items: [levels(4), ...items],
  ...more,
});
const CAST = {
  jedi: fighter([sword({ group: "lightsabers" }), trait("block"), trait("deflect")], { step: 1 }),
  brawler: fighter([trait("martialArts"), trait("pin"), trait("trip")]),
  trooper: fighter([gun, sword(), packs], { type: "npc" }),
  droid: fighter([gun, packs], { type: "npc", nature: "droid", shield: { value: 0, max: 10 } }),
};
const REFS = Object.keys(CAST);
const BOOKKEEPING = [
  "changePool",
  "setStep",
  "setCondition",
  "removeEffect",
  "rest",
  "endEncounter",
  "skillCheck",
  "abilityCheck",
];
/** These need a vehicle, a hazard or a stat block to be asked of, and this cast has none. */
const OUT_OF_PLACE = ["changeScale", "vacate", "expose", "routine"];
const ACTIONS = Object.keys(saga.actions).filter(
  (id) =>
    ![...BOOKKEEPING, ...OUT_OF_PLACE].includes(id) &&
    !saga.actions[id].reserved &&
    id !== "endTurn",
);
const OFF_TURN = ["stepIn", "trigger", "opportunityAttack"];
const THREATS = Object.fromEntries(REFS.map((ref) => [`threat-${ref}`, true]));

const snapshot = ({ cast, encounter }) =>
  structuredClone({
    encounter,
    cast: Object.values(cast).map(({ system, items }) => ({
      system,
      items: Object.fromEntries(items.map((item) => [item.id, item])),
    })),
  });

function expectSound(fight) {
  for (const state of REFS.map((ref) => fight.state(ref))) {
    // The schema holds the lower bounds of hit points, and both bounds of the track.
    expect(v.is(saga.actorTypes.character.schema, state)).toBe(true);
    expect(saga.isReachable(state)).toBe(true);
  }
  expect(acting(fight.encounter)).not.toEqual([]);
}

/** A few tries at a legal action, by whoever could take it. Failing that, the turn passes. */
function legalMove(fight, pick) {
  for (let tries = pick([0, 6, 6, 6]); tries > 0; tries--) {
    const action = pick(
      pick([ACTIONS, ACTIONS, ["attack", "disarm"], ["delay", "ready"], OFF_TURN]),
    );
    const actor = pick(
      OFF_TURN.includes(action) ? REFS : acting(fight.encounter).map((seat) => seat.actor),
    );
    const using = action === "attack" ? pick(fight.stats(actor).attacks).weapon.id : "";
    const options = {
      using,
      at: pick(REFS.filter((ref) => ref !== actor)),
      with: pick([{}, THREATS]),
    };
    const { violations = [], missing } = fight.plan(actor, action, options);
    if (violations.length === 0 && !missing) return [actor, action, options];
  }
  return [REFS[0], "nextTurn", { using: turnKey(fight.encounter) }];
}

test("any legal combat stays sound, and undoing it restores the start, clock and items too", () => {
  const seen = new Set();
  const numbers = fc.noShrink(fc.infiniteStream(fc.noBias(fc.nat(2 ** 20))));
  fc.assert(
    fc.property(numbers, (stream) => {
      const below = (limit) => stream.next().value % limit;
      const pick = (list) => list[below(list.length)];
      const dice = (sides) => below(sides) + 1;
      const group = pick(["", "foes"]);
      const fight = sagaFight(CAST).seat({
        jedi: {},
        brawler: { aware: pick([true, false]) },
        trooper: { group },
        droid: { group },
      });
      const start = snapshot(fight);
      const cards = [fight.track("startCombat", { dice })];
      while (cards.length < 50) {
        const [actor, action, options] = legalMove(fight, pick);
        const card = fight.act(actor, action, { ...options, dice });
        while (card.offers.length > 0) {
          const [{ kind, options }] = card.offers;
          seen.add(kind);
          card.answer(pick(options), dice);
        }
        expectSound(fight);
        seen.add(action);
        cards.push(card);
      }
      for (const card of cards.toReversed()) card.undo();
      expect(snapshot(fight)).toEqual(start);
    }),
    { seed: 1977, numRuns: 5 },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining(["attack", "opportunity", "delay", "stepIn", "readied"]),
  );
}, 20_000);
