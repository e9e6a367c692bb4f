import { expect, test } from "vitest";
import { button, change, macro, starterTable, textOf } from "./support/play.ts";

async function choose(gm, ruleset) {
  await gm.setting("ruleset", ruleset);
  await gm.reload();
}

/** The actor types in the create dialog, and the compendiums in the sidebar. */
async function offered(gm) {
  await button(gm.page, "Compendiums").click();
  await button(gm.page, "Create actor").click();
  const menu = gm.page.locator("select[name=type]");
  await menu.waitFor();
  const types = await menu.locator("option").allTextContents();
  const packs = await gm.page
    .locator("[data-pack$=-weapons]")
    .evaluateAll((entries) => entries.map((entry) => entry.dataset.pack));
  return { types, packs };
}

const everything = (gm) =>
  macro(gm, () => [...game.actors, ...game.scenes].map((document) => document.toObject()));

test("switching the ruleset changes what is offered, and switching back loses nothing", async () => {
  const gm = await (await starterTable()).join("gm");
  await change(gm, "Soldier", { "system.hp.value": 7 });
  const before = await everything(gm);

  await choose(gm, "d6");
  expect(await offered(gm)).toEqual({
    types: ["D6 character", "D6 NPC"],
    packs: ["blaster-blade.d6-weapons"],
  });

  await choose(gm, "sw5e");
  expect(await offered(gm)).toEqual({
    types: ["SW5e character", "SW5e NPC"],
    packs: ["blaster-blade.sw5e-weapons"],
  });

  await choose(gm, "swurpg");
  expect(await offered(gm)).toEqual({
    types: ["SWURPG character", "SWURPG NPC"],
    packs: ["blaster-blade.swurpg-weapons"],
  });

  await choose(gm, "saga-fantasy");
  expect(await offered(gm)).toEqual({
    types: ["Fantasy character", "Fantasy NPC"],
    packs: ["blaster-blade.saga-fantasy-weapons"],
  });
  // An actor of another ruleset still opens.
  await gm.reload();
  await textOf(await gm.openSheet("Soldier")).toContain("Reflex");

  await choose(gm, "saga");
  expect(await offered(gm)).toEqual({
    types: ["Character", "NPC", "Object", "Vehicle"],
    packs: ["blaster-blade.saga-weapons", "blaster-blade.saga-vehicle-weapons"],
  });
  expect(await everything(gm)).toEqual(before);
});
