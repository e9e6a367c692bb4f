import fc from "fast-check";
import { expect, test } from "vitest";
import { d6 } from "../../../src/rules/d6/index.ts";
import { idOf } from "../support/texts.ts";
import { begun, grenade, hero, knife, medpacs, npc, onMap, pistol } from "./cast.ts";

const MAP = `
  A B . . . .
  . X . . . Y`;
const items = [pistol(), knife(), grenade({ quantity: 2 }), medpacs(1)];
const action = fc.constantFrom("", "pistol", "knife", "grenade", "unarmed", "run", "search");
const declaration = fc.record({
  action1: action,
  action2: action,
  action3: action,
  forcePoint: fc.boolean(),
});

test("any declarations play out to round 4, and undoing every card restores the start", () => {
  const wounds = new Set();
  const script = fc.array(declaration, { minLength: 12, maxLength: 12 });
  const numbers = fc.array(fc.nat(47), { minLength: 23, maxLength: 23 });
  fc.assert(
    fc.property(script, numbers, (script, numbers) => {
      const cast = {
        A: hero({ items, forcePoints: 1 }),
        B: hero({ items }),
        X: npc({ items }),
        Y: npc({ items }),
      };
      const scene = begun(onMap(MAP, cast));
      const start = structuredClone([scene.cast, scene.encounter]);
      let drawn = 0;
      const draw = (below) => (numbers[drawn++ % numbers.length] + drawn) % below;
      const dice = (sides) => draw(sides) + 1;

      const cards = [];
      while (scene.encounter.round < 4 && cards.length < 30) {
        const { turn } = scene.encounter;
        const card = turn
          ? scene.act(turn, "declare", { with: script.pop() })
          : scene.nextTurn(dice);
        while (card.offers.length > 0) {
          const [{ options }] = card.offers;
          card.answer(options[draw(options.length)], dice);
        }
        cards.push(card);
      }
      expect(scene.encounter.round).toBe(4);
      for (const { system } of Object.values(scene.cast)) {
        expect(d6.isReachable(system)).toBe(true);
        expect(system).toMatchObject({
          dodge: null,
          parry: null,
          wary: false,
          reactions: 0,
          stunned: false,
        });
        wounds.add(system.wound);
      }
      for (const card of cards.toReversed()) card.undo();
      expect([scene.cast, scene.encounter]).toEqual(start);
    }),
    { seed: 1987, numRuns: 25 },
  );
  expect([...wounds]).toEqual(
    expect.arrayContaining(["wounded", "incapacitated", "mortallyWounded"]),
  );
}, 60_000);

test("no segment asks a player twice, wherever its grenades come down", () => {
  const field = `
    A . . . . . X . . . . . . C . . . . . . Z
    . . B . . . . . Y . . . . . . . . . . . .`;
  const owners = fc.constantFrom("Ann", "Bob", "Cy", "Ann Bob", "Bob Cy");
  const deed = fc.constantFrom("grenade", "grenade", "pistol", "unarmed");
  const six = (each) => fc.array(each, { minLength: 6, maxLength: 6 });
  let dives = 0;
  fc.assert(
    fc.property(
      six(owners),
      six(deed),
      fc.infiniteStream(fc.noBias(fc.nat(839))),
      (owners, deeds, numbers) => {
        const draw = (below) => numbers.next().value % below;
        const dice = (sides) => draw(sides) + 1;
        const [A, B, C] = owners.map((player) => hero({ items, player }));
        const scene = onMap(field, {
          A,
          B,
          C,
          X: npc({ items }),
          Y: npc({ items }),
          Z: npc({ items }),
        });
        scene.settings.openEnded = true;
        begun(scene);
        for (const action1 of deeds)
          scene.act(scene.encounter.turn, "declare", { with: { action1 } });

        const card = scene.nextTurn(dice);
        const asked = [];
        while (card.offers.length > 0) {
          const [{ to, options }] = card.offers;
          asked.push(...scene.actor(to).player.split(" "));
          card.answer(options[draw(options.length)], dice);
        }
        expect(asked).toEqual([...new Set(asked)]);
        const ids = card.texts.map(idOf);
        if (ids.some((id, index) => id === "scatter" && ids[index + 1] === "dodge")) dives++;
      },
    ),
    { seed: 1977, numRuns: 40 },
  );
  expect(dives).toBeGreaterThan(0);
}, 60_000);
