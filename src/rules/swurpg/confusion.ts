import { roll, type Rolled, type Rolling } from "../core/dice.ts";
import { type Line, note, rollLine } from "../core/lines.ts";
import { othersOnMap } from "../core/on-map.ts";
import { text, type Text } from "../core/text.ts";
import { pay } from "../fifth/budget.ts";
import type { Special } from "../fifth/edition.ts";
import { feetBetween } from "../fifth/map/sight.ts";
import { about, conditionName, sum } from "../fifth/words.ts";

const DIRECTIONS = [
  "north",
  "northEast",
  "east",
  "southEast",
  "south",
  "southWest",
  "west",
  "northWest",
];

export const confusion: Special = function* ({ actor }, world) {
  const confused = world.actor(actor);
  const die = (id: string, sides: number): Rolling<Rolled> =>
    roll(id, actor, { dice: [{ count: 1, sides }], flat: 0 });
  const rolled = yield* die("confusion", 6);
  const told = (key: string, args?: Text["args"]): Line[] => [
    rollLine(actor, conditionName("confused"), rolled, sum([])),
    note(about(confused, key, args), "warning"),
  ];
  if (rolled.total >= 5) return { lines: told("actsNormally") };
  if (rolled.total >= 3) {
    const way = yield* die("direction", DIRECTIONS.length);
    return {
      lines: told("wanders", { direction: text(`SWURPG.Direction.${DIRECTIONS[way.total - 1]}`) }),
      next: [pay(actor, "action", "wander")],
    };
  }
  const [nearest] = othersOnMap(confused, world)
    .filter(({ system }) => !system.dead)
    .toSorted(
      (a, b) => (feetBetween(confused, a, world) ?? 0) - (feetBetween(confused, b, world) ?? 0),
    );
  return {
    lines:
      nearest && confused.space ? told("lashesOutAt", { other: nearest.name }) : told("lashesOut"),
  };
};
