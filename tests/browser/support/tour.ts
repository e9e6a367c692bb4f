import { STORED_TYPES } from "../../../tools/build/stored-types.ts";
import { WARDEN } from "../../importers/blocks.ts";
import { Builder } from "./builder.ts";
import { macro, dialogOf, button } from "./play.ts";
import { aimAt, submit } from "./round.ts";
import { created } from "./sheets.ts";

const typesOf = (kind, id) =>
  STORED_TYPES[kind].filter(({ ruleset }) => ruleset.id === id).map(({ type }) => type);

/** The sheet of the first of this type in the compendiums, made anew in the world. */
function openExample(gm, kind, type) {
  return macro(
    gm,
    async ([kind, type]) => {
      const entry = game.packs
        .filter((pack) => pack.documentName === kind)
        .flatMap(({ index }) => index.contents)
        .find((each) => each.type === type);
      const data = entry ? (await fromUuid(entry.uuid)).toObject() : { name: "1", type };
      await (await CONFIG[kind].documentClass.create(data)).sheet.render({ force: true });
    },
    [kind, type],
  );
}

/**
 * Opens every window of a ruleset in its starter fight, and calls `look` with a name and a selector
 * for each. It goes by no label, so that it works in any language.
 */
export async function tour(gm, ruleset, look) {
  const { page } = gm;
  const closeAll = () =>
    macro(gm, async () => {
      for (const app of [...foundry.applications.instances.values()]) await app.close();
    });
  async function visit(name, selector) {
    await page.locator(selector).waitFor();
    await look(name, selector);
    await closeAll();
  }
  async function redrawing(control) {
    const old = await control.elementHandle();
    await control.click();
    await old.waitForElementState("hidden");
  }
  const showEveryTab = () =>
    page
      .locator(".bb-sheet .tab")
      .evaluateAll((all) => all.forEach((tab) => tab.classList.add("active")));

  for (const type of typesOf("Actor", ruleset)) {
    await openExample(gm, "Actor", type);
    await showEveryTab();
    await look(`${type} sheet`, ".bb-sheet");
    await redrawing(page.locator("[data-action=toggleEditing]"));
    await showEveryTab();
    await visit(`${type} sheet, editing`, ".bb-sheet");
  }
  for (const type of typesOf("Item", ruleset)) {
    await openExample(gm, "Item", type);
    await visit(`${type} sheet`, ".bb-sheet");
  }

  await look(
    "tracker before the fight",
    "#combat-popout .bb-tracker, #combat-popout .combatant .bb",
  );
  const [hero, foe] = await macro(gm, async () => {
    await game.combat.startCombat();
    const { tokens } = game.scenes.active;
    return [1, -1].map((side) => tokens.find(({ disposition }) => disposition === side).name);
  });
  await aimAt(gm, foe);
  const openHero = () =>
    macro(gm, async (name) => void (await token(name).actor.sheet.render({ force: true })), hero);
  await openHero();
  await page.locator(".bb-attack [data-dialog]").first().click();
  await dialogOf(gm).locator(".bb-odds dd").first().waitFor();
  await look("attack dialog", ".bb-dialog");
  await gm.dice({ 20: [19] });
  await (await submit(gm)).locator('.bb-act:not([data-status="pending"])').waitFor();
  await closeAll();
  await page
    .locator("#chat details")
    .evaluateAll((all) => all.forEach((fold) => (fold.open = true)));
  await look("cards", "#chat .bb-card");
  await look("tracker", "#combat-popout .bb-tracker, #combat-popout .combatant .bb");

  await gm.token(hero).click({ button: "right" });
  await visit("token's HUD", "#token-hud .bb");
  await gm.select(foe);
  await page.locator("#combat-popout [data-tool=volley]").click();
  await visit("group attack", ".bb-dialog");

  const tool = (name) => page.locator(`#actors-popout [data-tool=${name}]`).click();
  await look("tools", "#actors-popout .bb-tools");
  await tool("party");
  await page.locator("[data-party=ask]").waitFor();
  await look("party", "#bb-party");
  await page.locator("[data-party=ask]").click();
  await visit("asking the party", ".bb-dialog");
  await tool("harmOrHeal");
  await visit("harm or heal", ".bb-dialog");
  await tool("opponents");
  await page.locator("[data-place]").first().waitFor();
  await look("opponents", "#bb-opponents");
  await page.locator("[data-place]").first().click();
  await visit("placing opponents", ".bb-dialog");

  for (const menu of ruleset === "saga" ? [0, 1, 2] : [2]) {
    await button(page, "Settings").click();
    await page.locator("#settings-config .form-group button").nth(menu).click();
    await visit(`settings menu ${menu}`, ".application.bb");
  }
  if (ruleset !== "saga") return;

  await tool("import");
  await page.locator("#bb-import textarea").fill(WARDEN);
  await page.locator("#bb-import article").waitFor();
  await visit("import", "#bb-import");

  await created(gm, "character");
  await page.locator("[data-action=build]").click();
  const stages = page.locator(".bb-steps [data-to]");
  await stages.first().waitFor();
  for (const stage of await stages.evaluateAll((all) => all.map(({ dataset }) => dataset.to))) {
    await new Builder(gm).go(stage);
    await look(`builder, ${stage}`, ".bb-builder");
  }
}
