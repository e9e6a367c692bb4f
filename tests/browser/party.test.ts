import { expect, test } from "vitest";
import type { Roll } from "../../src/rules/saga/combat/rolls/rerolls.ts";
import {
  button,
  change,
  dialogOf,
  expectState,
  macro,
  posting,
  starterFight,
  starterTable,
  textOf,
  type,
  untilStatus,
} from "./support/play.ts";
import {
  aimAt,
  applying,
  begin,
  handOver,
  inTracker,
  row,
  seat,
  submit,
  tracker,
} from "./support/round.ts";

const tool = (tab, name) => tab.page.locator(`#actors-popout [data-tool="${name}"]`).click();

async function openParty(tab) {
  await tool(tab, "party");
  const party = tab.page.locator("#bb-party");
  await party.waitFor();
  return party;
}

const figures = (party, label) =>
  expect.poll(() => party.locator(`[data-figure="${label}"]`).allInnerTexts());
const FALLEN = { "system.hp.value": 0, "system.step": 5 };
const has = (tab, name, item) =>
  macro(
    tab,
    ([name, item]) => token(name).actor.items.filter((each) => each.name === item).length,
    [name, item],
  );

test("the GM asks four heroes for Perception, ends the encounter, and shares out the rewards", async () => {
  const { gm, player } = await starterFight();
  await begin(gm, { Scoundrel: 20, "Trooper 1": 10, "Trooper 2": 5 });
  const party = await openParty(gm);
  await button(party, "Ask for a check").click();
  await type(dialogOf(gm).getByLabel("Difficulty, if any"), "21");
  const asked = await posting(player, () => button(dialogOf(gm), "Ask everyone").click());
  await gm.dice({ 20: [20, 1, 20, 1] });
  for (let left = 4; left > 0; left--) {
    await expect.poll(() => button(asked, "Roll").count()).toBe(left);
    await button(asked, "Roll").first().click();
  }
  const verdicts = () => gm.lastCard().locator("summary .bb-verdict").allTextContents();
  await expect.poll(verdicts).toEqual(["Success", "Failure", "Success", "Failure"]);

  for (const name of ["Trooper 1", "Trooper 2"]) await change(gm, name, FALLEN);
  await inTracker(gm, "End encounter").click();
  await button(gm.page, "Yes").click();
  await row(gm, "Scoundrel").waitFor({ state: "detached" });
  await button(party, "Award experience").click();
  await untilStatus(await submit(gm), "applied");
  // Each hero of level 3 starts with 3,000, and two foes of CL 1 are worth 400 among four.
  await figures(party, "Experience").toEqual(Array(4).fill("3,100"));

  await change(gm, "Jedi", { "system.hp.value": 5, "system.credits": 0 });
  await applying(gm, button(party, "Rest for the night"));
  await button(party, "Split credits").click();
  await type(dialogOf(gm).getByLabel("To split"), "1000");
  await submit(gm);
  await expectState(player, "Jedi", { hp: 8, credits: 250 });
  expect(await button(await openParty(player), "Split credits").count()).toBe(0);
});

test("a player loots a defeated trooper, cannot loot a living one, and gives only to the party", async () => {
  const { gm, player } = await starterFight(14);
  await change(gm, "Trooper 1", { ...FALLEN, "system.credits": 30 });
  await change(gm, "Scoundrel", { "system.credits": 0 });
  const party = await openParty(player);
  await macro(
    player,
    () => void foundry.applications.instances.get("bb-party").setPosition({ left: 0, top: 700 }),
  );
  const sheet = await player.openSheet("Scoundrel");
  await sheet.locator('[data-action=tab][data-tab="gear"]').click();

  await aimAt(player, "Trooper 2");
  await button(sheet, "Loot").click();
  await textOf(dialogOf(player)).toContain("Only a defeated foe can be looted");
  expect(await dialogOf(player).locator("[type=submit]").isDisabled()).toBe(true);
  await dialogOf(player).getByLabel("Target", { exact: true }).selectOption({ label: "Trooper 1" });
  await dialogOf(player).getByLabel("Stormtrooper armor").uncheck();
  await untilStatus(await submit(player), "applied");
  await expectState(gm, "Scoundrel", { credits: 30 });
  const rifles = () =>
    Promise.all(
      ["Scoundrel", "Trooper 1", "Trooper 2", "Jedi"].map((name) => has(gm, name, "Blaster rifle")),
    );
  expect(await rifles()).toEqual([1, 0, 1, 0]);
  expect(await has(gm, "Trooper 1", "Stormtrooper armor")).toBe(1);

  await handOver(gm, "Jedi", "Player 2");

  await macro(player, () => void token("Scoundrel").actor.sheet.setPosition({ left: 2000 }));
  await sheet
    .locator(".bb-item:visible", { hasText: "Blaster rifle" })
    .dragTo(party.locator("tr", { hasText: "Jedi" }));
  await expect.poll(rifles).toEqual([0, 0, 1, 1]);

  await macro(player, async () => {
    await token("Scoundrel").actor.act("give", {
      targets: [token("Officer").actor],
      choices: { credits: 5 },
      dialog: false,
    });
  });
  await textOf(player.notifications().last()).toContain("only to a member of the party");
  await expectState(gm, "Scoundrel", { credits: 30 });
});

test.each(["createItem", "updateActor"])(
  "loot is neither lost nor doubled when the GM's tab dies after its first %s",
  async (hook) => {
    const { gm, player } = await starterFight();
    await change(gm, "Trooper 1", { ...FALLEN, "system.credits": 30 });
    await change(gm, "Scoundrel", { "system.credits": 0 });
    await macro(
      gm,
      (hook) => {
        Hooks.once(hook, () => {
          globalThis.frozen = true;
          for (const { prototype } of [Actor, Item, ChatMessage].map((each) => each.implementation))
            for (const write of [
              "update",
              "delete",
              "createEmbeddedDocuments",
              "updateEmbeddedDocuments",
              "deleteEmbeddedDocuments",
            ])
              prototype[write] = () => new Promise(() => undefined);
        });
      },
      hook,
    );
    await aimAt(player, "Trooper 1");
    const card = await posting(player, () =>
      macro(player, () => void token("Scoundrel").actor.act("loot", { dialog: false })),
    );
    await gm.page.waitForFunction("globalThis.frozen");
    await untilStatus(card, "pending");

    await gm.reload();
    await untilStatus(card, "applied");
    await expectState([gm, player], "Scoundrel", { credits: 30 });
    await expectState([gm, player], "Trooper 1", { credits: 0 });
    for (const item of ["Blaster rifle", "Stormtrooper armor"])
      expect([await has(player, "Scoundrel", item), await has(player, "Trooper 1", item)]).toEqual([
        1, 0,
      ]);
  },
);

test("the GM sends a formula, and then a roll in the chat, through damage and healing", async () => {
  const gm = await (await starterTable()).join("gm");
  await aimAt(gm, "Trooper 1", "Officer");
  await tool(gm, "harmOrHeal");
  await type(dialogOf(gm).getByLabel("Amount or formula"), "2D6 + 1");
  await dialogOf(gm).locator('[data-target="0"]').getByLabel("Half").check();
  await gm.dice({ 6: [4, 4, 3] });
  await submit(gm);
  await expectState(gm, "Officer", { hp: 26 });
  await expectState(gm, "Trooper 1", { hp: 6 });

  await macro(gm, async () => void (await new Roll("1d6").toMessage()));
  await button(gm.lastCard(), "Apply 3 as damage or healing").click();
  await dialogOf(gm).getByLabel("Applied as").selectOption("healing");
  await submit(gm);
  await expectState(gm, "Officer", { hp: 29 });
});

test("the GM finds an opponent, drops three on the scene, and sees the encounter's level", async () => {
  const gm = await (await starterTable(14)).join("gm");
  await seat(gm, { Scoundrel: 4, Jedi: 3, Soldier: 2, "Scout Droid": 1 });
  await tool(gm, "opponents");
  const browser = gm.page.locator("#bb-opponents");
  const names = () => browser.locator("[data-entry]:visible [data-searched]").allInnerTexts();
  await browser.getByLabel("Kind").selectOption({ label: "Vehicle" });
  await browser.getByLabel("CL from").selectOption("6");
  await browser.getByLabel("CL up to").selectOption("7");
  await expect.poll(names).toEqual(["TIE fighter", "YT-1300 freighter"]);
  await browser.getByLabel("Search by name").fill(" tie ");
  await expect.poll(names).toEqual(["TIE fighter"]);

  const map = gm.page.locator("#map");
  const { width, height } = await map.boundingBox();
  await browser
    .locator("[data-entry]:visible")
    .dragTo(map, { targetPosition: { x: width * 0.7, y: height * 0.5 } });
  await type(dialogOf(gm).getByLabel("How many?"), "3");
  await button(dialogOf(gm), "Place").click();
  for (const number of [1, 2, 3]) await row(gm, `TIE fighter ${number}`).waitFor();
  // Three foes of CL 7 are an encounter of level 7 for four heroes.
  await textOf(tracker(gm).locator(".bb-encounter")).toMatch(/7.*3\s+Overwhelming/i);

  await button(browser, "Place TIE fighter").click();
  await dialogOf(gm).getByLabel("Hidden").check();
  await button(dialogOf(gm), "Place").click();
  await row(gm, "TIE fighter 4").waitFor();
  const hidden = (name) => [token(name).hidden, game.combat.combatants.getName(name).hidden];
  expect(await macro(gm, hidden, "TIE fighter 3")).toEqual([false, false]);
  expect(await macro(gm, hidden, "TIE fighter 4")).toEqual([true, true]);
});
