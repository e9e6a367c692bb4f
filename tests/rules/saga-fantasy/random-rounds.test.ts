import fc from "fast-check";
import { expect, test } from "vitest";
import { acting } from "../../../src/rules/core/encounter.ts";
import { UserError } from "../../../src/rules/core/text.ts";
import { sagaFantasy } from "../../../src/rules/saga-fantasy/index.ts";
import { feat, scene, spell, sword } from "./cast.ts";

const items = [
  sword({ damage: "2d8", affliction: { dice: "1d12", ability: "con" } }),
  spell({ damage: "2d6", area: "radius", nonlethal: true, resizes: "enlarged" }),
  spell({
    id: "ward",
    cost: "immediate",
    defense: "none",
    range: 0,
    effects: [{ target: "reflex", value: 4 }],
  }),
  feat("doubleAttack"),
  { type: "fantasyGear", id: "pouch" },
];
const plain = { items, hp: 20, max: 20, overrides: { reflex: 12, threshold: 12 } };
const troll = { ...plain, resistsSpells: true, regeneration: { value: 3, suspendedBy: ["fire"] } };

const move = fc.record({
  pick: fc.nat(),
  target: fc.constantFrom("H", "F", "A"),
  seed: fc.nat(),
  passes: fc.boolean(),
});

test("any round of legal actions stays sound, and undoing it all restores the start", () => {
  fc.assert(
    fc.property(fc.array(move, { minLength: 15, maxLength: 25 }), (moves) => {
      const fight = scene(". H F .|.\n. A . . .", { H: plain, A: plain, F: troll });
      const state = () => {
        const byId = (items) => items.toSorted((a, b) => a.id.localeCompare(b.id));
        const cast = Object.values(fight.cast).map((each) => ({
          ...each,
          items: byId(each.items),
        }));
        return structuredClone({ cast, encounter: fight.encounter });
      };
      const start = state();
      const cards = [];

      for (const { pick, target, seed, passes } of moves) {
        let drawn = seed + 1;
        const dice = (sides) => 1 + ((drawn = (drawn * 48271) % 2147483647) % sides);
        const [{ actor }] = acting(fight.encounter);
        const buttons = sagaFantasy.buttons(fight.actor(actor), fight.world);
        const { action, using } = buttons[pick % buttons.length];
        const options = {
          using,
          at: sagaFantasy.actions[action].targeted && target !== actor ? target : [],
          dice,
        };
        try {
          if (fight.violations(actor, action, options).length === 0) {
            const card = fight.act(actor, action, options);
            cards.push(card);
            while (card.offers[0]) card.answer(card.offers[0].options[0], dice);
          }
        } catch (error) {
          if (!(error instanceof UserError)) throw error;
        }
        if (passes) cards.push(fight.nextTurn(dice));
        for (const { system } of Object.values(fight.cast))
          expect(sagaFantasy.isReachable(system)).toBe(true);
      }

      for (const card of cards.reverse()) card.undo();
      expect(state()).toEqual(start);
    }),
    { numRuns: 40, seed: 41 },
  );
}, 60_000);
