import { describe, expect, test } from "vitest";
import { entriesOf } from "./content.ts";

const fights = entriesOf("starter-fights");

function squaresUnder({ x, y, width, height }) {
  return Array.from(
    { length: width * height },
    (_, index) => `${x / 100 + (index % width)},${y / 100 + Math.floor(index / width)}`,
  );
}

describe.each([
  ["reactor-raid", "sw5e", ["Veteran", "Gunslinger", "Consular", "Engineer"]],
  ["outpost-standoff", "swurpg", ["Vanguard", "Commando", "Smuggler", "Mystic"]],
])("the starter fight %s", (slug, ruleset, heroes) => {
  const { flags, actors, scenes } = fights[slug];
  const [{ grid, tokens, regions }] = scenes;

  test("sets its ruleset, on a grid of 5 feet", () => {
    expect(flags["blaster-blade"].settings).toEqual({ ruleset });
    expect(grid).toMatchObject({ type: 1, distance: 5, units: "ft" });
  });

  test("gives the players the heroes and nobody else", () => {
    const owned = actors.filter(({ ownership }) => ownership.default === 3);
    expect(owned.map(({ name }) => name)).toEqual(heroes);
  });

  test("stands everyone in a space of their own, off the low objects", () => {
    const low = regions[0].shapes.map(({ x, y }) => ({ x, y, width: 1, height: 1 }));
    const taken = [...tokens, ...low].flatMap(squaresUnder);
    expect(new Set(taken).size).toBe(taken.length);
    expect(new Set(tokens.map(({ actorId }) => actorId)).size).toBe(actors.length);
  });
});
