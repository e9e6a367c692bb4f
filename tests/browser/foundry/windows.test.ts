import { expect, test } from "vitest";
import {
  acting,
  button,
  change,
  dialogOf,
  expectState,
  macro,
  posting,
  starterTable,
  textOf,
  untilStatus,
} from "../support/play.ts";
import {
  aimAt,
  begin,
  expectTurn,
  give,
  row,
  tracker,
  twelveTroopers,
  TROOPERS,
} from "../support/round.ts";
import { GENERATIONS } from "../support/table.ts";

const AT_THE_JEDI = { using: "Blaster pistol", at: "Jedi" };

test("an offer shows in a prompt until it is answered, though the sidebar is collapsed", async () => {
  const table = await starterTable(13);
  const [gm, player] = await Promise.all([
    table.join("gm"),
    table.join("player", { layout: "sidebar=collapsed&popouts=none" }),
  ]);
  const prompt = (tab) => tab.page.locator(".bb-prompt");
  await gm.dice({ 20: [19, 20] });
  await acting(gm, "Officer", "attack", AT_THE_JEDI);
  await textOf(prompt(player)).toMatch(/Your decision[^]*Deflect/);
  expect(await prompt(gm).count()).toBe(0);
  await player.page.keyboard.press("Escape");
  await player.reload();
  await button(prompt(player), "Deflect").click();
  await textOf(gm.lastCard()).toMatch(/turned aside/i);
  await prompt(player).waitFor({ state: "detached" });
});

test("the log and its pop-out follow a card that grows, unless the user has scrolled up", async () => {
  const table = await starterTable(14);
  const [gm, player] = await Promise.all([
    table.join("gm"),
    table.join("player", { layout: "popouts=chat" }),
  ]);
  const atBottom = () =>
    expect.poll(() => macro(player, () => [ui.chat.isAtBottom, ui.chat.popout.isAtBottom]));
  await gm.dice({ 20: [2, 2, 2, 19, 1], 6: [1, 1, 1] });
  for (let shots = 0; shots < 3; shots++) await acting(gm, "Officer", "attack", AT_THE_JEDI);
  await untilStatus(await acting(gm, "Officer", "attack", AT_THE_JEDI), "waiting");
  await button(player.lastCard(), "Deflect").waitFor();
  await atBottom().toEqual([true, true]);

  await player.page.locator("#chat .chat-scroll").evaluate((log) => (log.scrollTop = 0));
  await button(gm.lastCard(), "Deflect").click();
  await textOf(player.lastCard()).toContain("45 → 39");
  await atBottom().toEqual([false, true]);
});

test("windows minimise, keys work after a click, and the tracker keeps its place", async () => {
  const gm = await (await starterTable(13)).join("gm");
  const sheet = await gm.openSheet("Soldier");
  await gm.page.locator("#actors-popout [data-tool=import]").click();
  await gm.page.locator("#bb-import textarea").waitFor();
  await macro(gm, () =>
    Promise.all([...foundry.applications.instances.values()].map((app) => app.minimize())).then(
      () => null,
    ),
  );
  expect((await sheet.boundingBox()).height).toBeLessThan(50);
  expect(await gm.page.locator("#bb-import .window-content").isVisible()).toBe(false);

  await macro(gm, () => token("Soldier").actor.sheet.maximize());
  await macro(gm, () =>
    foundry.applications.instances
      .get("bb-import")
      .close()
      .then(() => null),
  );
  await aimAt(gm, "Officer");
  await button(sheet, "Gear").click();
  await gm.page.keyboard.press("t");
  await expect.poll(() => macro(gm, () => game.user.targets.size)).toBe(0);

  await twelveTroopers(gm);
  await begin(gm, Object.fromEntries(TROOPERS.map((name, index) => [name, 20 - index])));
  await expectTurn(gm, "Trooper 1");
  const list = tracker(gm).locator(".combat-tracker");
  await row(gm, "Trooper 12").locator(".bb-pip").first().waitFor();
  const bottom = await list.evaluate(async (list) => {
    list.scrollTop = 9999;
    await new Promise((resolve) => list.addEventListener("scroll", resolve, { once: true }));
    return list.scrollTop;
  });
  await change(gm, "Trooper 12", { "system.hp.value": 7 });
  await textOf(row(gm, "Trooper 12")).toContain("7/10");
  expect(await list.evaluate(({ scrollTop }) => scrollTop)).toBe(bottom);
});

test("a module's helpers change no window, and a text of several lines gains no spaces", async () => {
  const atStart = () => {
    for (const name of ["min", "max", "label", "value"])
      Handlebars.registerHelper(name, () => "hijacked");
  };
  const gm = await (await starterTable(13)).join("gm", { atStart });
  await button(await gm.openSheet("Scoundrel"), "Options for Blaster pistol").click();
  await dialogOf(gm).getByLabel("Attack modifier").waitFor();
  expect(await gm.page.content()).not.toContain("hijacked");

  await macro(gm, async () => {
    const feat = await Item.implementation.create({
      name: "Poem",
      type: "feat",
      system: { reminder: "One\nTwo" },
    });
    await feat.sheet.render({ force: true });
  });
  expect(await gm.page.locator("textarea[data-field=reminder]").inputValue()).toBe("One\nTwo");
  await gm.close();
});

test("items, cards and tracker rows have right-click menus, on v13 and v14", async () => {
  for (const generation of GENERATIONS) {
    const gm = await (await starterTable(generation)).join("gm");
    const choose = async (target, name) => {
      await target.click({ button: "right" });
      await gm.page.locator("#context-menu").getByText(name, { exact: true }).click();
    };
    await choose(row(gm, "Officer").locator(".name"), "Target");
    await gm.dice({ 20: [19], 6: [1, 1, 1] });
    const sheet = await gm.openSheet("Scoundrel");
    const pistol = button(sheet, "Attack with Blaster pistol");
    const card = await posting(gm, () => choose(pistol, "Use"));
    await expectState(gm, "Officer", { hp: 30 });
    await untilStatus(card, "applied");
    await choose(card.locator(".message-sender"), "Undo");
    await expectState(gm, "Officer", { hp: 35 });
    await choose(pistol, "Delete");
    await button(gm.page, "Yes").click();
    await pistol.waitFor({ state: "detached" });
    await gm.close();
  }
});

test("rows reorder, any item goes on the hotbar, and a token's prototype follows a new name", async () => {
  const gm = await (await starterTable(14)).join("gm");
  await give(gm, "Jedi", ["powers", "Surge"], ["feats", "Dodge"], ["feats", "Toughness"]);
  const sheet = await gm.openSheet("Jedi");
  expect(await sheet.locator('img[data-edit="img"]').count()).toBe(1);
  await button(sheet, "Features").click();
  const feature = (name) => sheet.locator(".bb-feature .bb-item-name", { hasText: name });
  const feats = sheet
    .locator("ul", { has: gm.page.getByText("Toughness", { exact: true }) })
    .locator(".bb-item-name");
  await feature("Toughness").dragTo(feature("Dodge"));
  await expect
    .poll(async () => (await feats.allInnerTexts()).slice(-2))
    .toEqual(["Toughness", "Dodge"]);

  const slot = (number) => gm.page.locator(`#hotbar [data-slot="${number}"]`);
  await feature("Toughness").dragTo(slot(1));
  await button(sheet, "Force").click();
  await sheet.locator(".bb-power", { hasText: "Surge" }).dragTo(slot(2));
  await slot(2).getByAltText("Surge").waitFor();
  await textOf(await posting(gm, () => slot(1).click())).toContain("Toughness");
  await gm.dice({ 20: [10] });
  await textOf(await posting(gm, () => slot(2).click())).toMatch(/Surge[^]*Use the Force/);

  const renamed = (name, to) =>
    macro(
      gm,
      async ([name, to]) =>
        (await game.actors.getName(name).update({ name: to })).prototypeToken.name,
      [name, to],
    );
  expect(await renamed("Soldier", "Rex")).toBe("Rex");
  await macro(
    gm,
    async () =>
      void (await game.actors.getName("Officer").update({ "prototypeToken.name": "Waiter" })),
  );
  expect(await renamed("Officer", "Spy")).toBe("Waiter");
});
