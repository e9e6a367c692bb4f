import fc from "fast-check";
import { expect, test } from "vitest";
import { acting } from "../../../src/rules/core/encounter.ts";
import { sw5e } from "../../../src/rules/sw5e/index.ts";
import { swurpg } from "../../../src/rules/swurpg/index.ts";
import { words } from "../support/words.ts";
import { gameOf, icons } from "./game.ts";

const FIELD = `
  M M H F % .
  M M A G|. .`;
const REFS = [..."HAMFG"];
/** They are left out, since rest and free healing would keep everyone on their feet. */
const RESPITES = ["heal", "healTarget", "shortRest", "longRest", "endEncounter"];

function skirmish(ruleset, onMap) {
  const { blade, bout, gear, pistol, power, scene, trait } = gameOf(ruleset);
  const hold = { id: "stunned", repeatsSave: true };
  const [ranged, melee] = ruleset === sw5e ? ["light", "light"] : ["autofire", "finesse"];
  const items = [
    pistol({ damage: "2d8", properties: [ranged] }),
    blade({ damage: "2d6", properties: [melee, "thrown"] }),
    power({ level: 1, delivery: "save", concentration: true, condition: hold }),
    power({ id: "wave", delivery: "save", damage: "1d8", push: 10 }),
    trait({ activation: "reaction", reduction: "1d4" }),
    gear({ kind: "grenade", delivery: "save", damage: "2d6", area: { shape: "burst" } }),
    gear({ id: "medpac", kind: "medpac" }),
  ];
  const fighter = { items, max: 14, ac: 11, forcePoints: { value: 6, max: 6 } };
  const cast = {
    H: { ...fighter, attacks: 2 },
    A: fighter,
    M: { ...fighter, size: "large", side: "friendly", abilities: { int: 2 } },
    F: { ...fighter, notable: true },
    G: fighter,
  };
  return onMap ? scene(FIELD, cast) : bout(cast);
}

/** Something that one of those whose turn it is could click, or a drag of their token. */
function anyDeed(fight, draw) {
  const { ruleset, encounter, ground } = fight;
  const oneOf = (list) => list[draw(list.length)];
  const { actor } = oneOf(acting(encounter));
  const fighter = fight.actor(actor);
  const square = () => `${draw(6)},${draw(3)}`;
  if (ground && draw(6) === 0) {
    const path = `${fighter.space.x},${fighter.space.y} ${square()}`;
    return [actor, "move", { with: { path } }];
  }
  const listed = ruleset.buttons(fighter).filter(({ action }) => !RESPITES.includes(action));
  const items = fighter.items.map(({ id }) => ({ action: "attack", using: id }));
  const { action, using } = oneOf(oneOf([listed, listed, items]));
  const at = ruleset.actions[action].targeted ? oneOf(REFS.filter((ref) => ref !== actor)) : [];
  return [actor, action, { using, at, with: ground ? { point: square() } : {} }];
}

/** What no legal play may leave behind, in words. */
function faultsOf(fight, ref) {
  const { system, stats } = fight.actor(ref);
  const rules = fight.settings.edition.conditions;
  const holds = (bearer, id, other) =>
    fight
      .state(bearer)
      .conditions.some((each) => each.id === id && (!other || each.other === other));
  const spent = (kind) => system.spent.filter((each) => each.kind === kind).length;
  const helpless = stats.conditions.some(({ id }) => id === "incapacitated");
  const faults = [
    !fight.ruleset.isReachable(system) && "is in an impossible state",
    ...["action", "bonus", "reaction"].map((kind) => spent(kind) > 1 && `took a second ${kind}`),
    spent("attack") > stats.attackCount && "attacked too often",
    ...system.conditions.flatMap(({ id, other, sustainedBy }) => {
      const { partner, needsWits } = rules[id];
      return [
        partner && other && !holds(other, partner, ref) && `is ${id} with no partner`,
        sustainedBy && !holds(sustainedBy, "concentrating") && `is ${id} with no caster`,
        needsWits && helpless && `is ${id} while incapacitated`,
      ];
    }),
  ];
  return faults.filter(Boolean).map((fault) => `${ref} ${fault}`);
}

test.each([
  ["SW5e", sw5e],
  ["SWURPG", swurpg],
])(
  "any %s fight of legal actions stays sound, and undoing every card restores the start",
  (_, ruleset) => {
    const seen = new Set();
    fc.assert(
      fc.property(fc.boolean(), fc.infiniteStream(fc.noBias(fc.nat(55439))), (onMap, numbers) => {
        const draw = (below) => numbers.next().value % below;
        const dice = (sides) => draw(sides) + 1;
        const fight = skirmish(ruleset, onMap);
        const start = structuredClone([fight.cast, fight.encounter]);
        const cards = [];
        const finish = (card) => {
          cards.push(card);
          while (card.offers.length > 0) {
            const [{ kind, options }] = card.offers;
            seen.add(kind);
            card.answer(options[draw(options.length)], dice);
          }
          expect(
            REFS.flatMap((ref) => faultsOf(fight, ref)),
            card.texts.map(words).join("\n"),
          ).toEqual([]);
          for (const icon of REFS.flatMap((ref) => icons(fight, ref))) seen.add(icon);
        };

        while (fight.encounter.round < 5) {
          for (let tries = 0; tries < 4; tries++) {
            const [actor, action, options] = anyDeed(fight, draw);
            const { missing, violations = [] } = fight.plan(actor, action, options);
            if (!missing && violations.length === 0)
              finish(fight.act(actor, action, { ...options, dice }));
          }
          finish(fight.nextTurn(dice));
        }
        for (const card of cards.toReversed()) card.undo();
        expect([fight.cast, fight.encounter]).toEqual(start);
      }),
      { seed: 1980, numRuns: 8 },
    );
    expect([...seen]).toEqual(
      expect.arrayContaining(["save", "opportunity", "concentrating", "deathSave", "dead"]),
    );
  },
  60_000,
);
