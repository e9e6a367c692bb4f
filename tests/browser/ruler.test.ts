import { expect, test } from "vitest";
import { macro, starterTable } from "./support/play.ts";

/** Foundry's own measure of three diagonal steps: on the starter scene, or on one made from `data`. */
async function threeDiagonals(gm, data) {
  await gm.reload();
  const measure = async (data) => {
    const { grid } = data ? await Scene.create(data) : game.scenes.active;
    const ends = [0, 3 * grid.size].map((each) => ({ x: each, y: each }));
    return `${Number(grid.measurePath(ends).distance.toFixed(1))} ${grid.units}`;
  };
  return macro(gm, measure, data);
}

const untilRule = (gm, rule) =>
  expect
    .poll(() => macro(gm, () => game.settings.get("blaster-blade", "rulerDiagonals")))
    .toBe(rule);

test("Foundry's ruler follows SW5e's diagonals, until the GM sets it otherwise", async () => {
  const gm = await (await starterTable(14, { ruleset: "sw5e" })).join("gm");
  await untilRule(gm, "alternate");
  expect(await threeDiagonals(gm)).toBe("20 ft");

  await gm.setting("ruling-sw5e-diagonals", "single");
  await untilRule(gm, "single");
  expect(await threeDiagonals(gm)).toBe("15 ft");

  await gm.setting("core.gridDiagonals", 3);
  await gm.reload();
  expect(await threeDiagonals(gm)).toBe("30 ft");
});

test("a new scene is measured as the world's ruleset says, and a copied one keeps its scale", async () => {
  const gm = await (await starterTable(13, { ruleset: "swurpg" })).join("gm");
  await untilRule(gm, "single");
  expect(await threeDiagonals(gm)).toBe("15 ft");
  expect(await threeDiagonals(gm, { name: "Copy", grid: { distance: 2, units: "km" } })).toBe(
    "6 km",
  );

  for (const [ruleset, rule, expected] of [
    ["sw5e", "alternate", "20 ft"],
    ["saga", "double", "9 m"],
    ["saga-fantasy", "alternate", "6 m"],
    ["d6", "exact", "6.4 m"],
    ["swurpg", "single", "15 ft"],
  ]) {
    await gm.setting("ruleset", ruleset);
    await untilRule(gm, rule);
    expect(await threeDiagonals(gm, { name: "New" }), ruleset).toBe(expected);
  }
});
