import { readdirSync } from "node:fs";
import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { saga } from "../../../../src/rules/saga/index.ts";
import { pistol, sagaFight } from "../cast.ts";
import { entry } from "../content.ts";
import { adept, onMap } from "./adepts.ts";

const REFS = ["H", "A", "F", "G"];
const everyEntry = (pack) =>
  readdirSync(`packs/saga-${pack}`).map((file) => entry(`${pack}/${file.replace(".yaml", "")}`));
const POWERS = everyEntry("powers");
const SECRETS = everyEntry("secrets");
const SPENDINGS = [
  "nothing",
  "power",
  "power",
  ...SECRETS.flatMap(({ effects }) => effects.map(({ trait }) => trait)),
];

const snapshot = ({ cast }) =>
  structuredClone(
    Object.values(cast).map(({ system, items, facts }) => [
      system,
      facts.space,
      Object.fromEntries(items.map((item) => [item.id, item])),
    ]),
  );

test("any run of powers and answers stays sound, and undoing it restores the start", () => {
  const seen = new Set();
  const numbers = fc.noShrink(fc.infiniteStream(fc.noBias(fc.nat(2 ** 20))));
  fc.assert(
    fc.property(numbers, (stream) => {
      const below = (limit) => stream.next().value % limit;
      const pick = (list) => list[below(list.length)];
      const dice = (sides) => below(sides) + 1;
      const member = (ref) =>
        adept([...POWERS, ...SECRETS, pistol()], {
          type: "HA".includes(ref) ? "character" : "npc",
          hp: 60,
          forcePoints: 5,
          destinyPoints: 3,
          darkSide: 1,
          overrides: { threshold: 20 },
        });
      const fight = onMap(
        sagaFight(Object.fromEntries(REFS.map((ref) => [ref, member(ref)]))),
        ". H A . F G .|.",
      );
      const start = snapshot(fight);

      const cards = [];
      for (const { id: using } of POWERS) {
        const actor = pick(REFS);
        const at = REFS.filter((ref) => ref !== actor).slice(below(3));
        const choices = {
          forcePointOn: pick(SPENDINGS),
          destinyPointOn: pick(SPENDINGS),
          trick: pick(["hide", "feint", "flee"]),
        };
        if (fight.plan(actor, "usePower", { using, at, with: choices }).missing) continue;
        const card = fight.act(actor, "usePower", { using, at, with: choices, dice });
        while (card.offers.length > 0) {
          seen.add(card.offers[0].kind);
          card.answer(pick(card.offers[0].options), dice);
        }
        for (const state of REFS.map((ref) => fight.state(ref))) {
          expect(v.is(saga.actorTypes.character.schema, state) && saga.isReachable(state)).toBe(
            true,
          );
        }
        cards.push(card);
      }
      for (const card of cards.toReversed()) card.undo();
      expect(snapshot(fight)).toEqual(start);
    }),
    { seed: 1980, numRuns: 4 },
  );
  expect([...seen]).toEqual(expect.arrayContaining(["rebuke", "rebound"]));
}, 20_000);
