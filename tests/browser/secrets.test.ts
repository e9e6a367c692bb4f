import { expect, test } from "vitest";
import {
  cards,
  expectState,
  macro,
  shoot,
  starterFight,
  textOf,
  untilStatus,
  acting,
  button,
  changeToken,
  dialogOf,
} from "./support/play.ts";
import { begin, expectTurn, inTracker, order, passTurn } from "./support/round.ts";
import { GENERATIONS } from "./support/table.ts";

const SHOT = { at: "Officer", dice: { 20: [19], 6: [1, 1, 1] } };
const MODES = {
  13: ["core.rollMode", "gmroll", "blindroll"],
  14: ["core.messageMode", "gm", "blind"],
};

test.each(GENERATIONS)("whispered and blind rolls stay hidden on v%i", async (generation) => {
  const { table, gm, player } = await starterFight(generation);
  const other = await table.join("player2");
  const [setting, whispered, blind] = MODES[generation];

  await player.setting(setting, whispered);
  await untilStatus(await shoot(player, SHOT), "applied");
  await player.setting(setting, blind);
  await shoot(player, SHOT);
  await untilStatus(cards(gm).nth(1), "applied");
  await expectState(other, "Officer", { hp: 25 });

  const hidden = [cards(other).nth(0), cards(other).nth(1), cards(player).nth(1)];
  for (const card of hidden) await textOf(card.locator(".bb-card")).toMatch(/^\s*A secret roll.$/);
});

test("players see a foe's numbers only when the GM shows them", async () => {
  const { gm, player } = await starterFight();
  const card = await shoot(player, SHOT);
  await untilStatus(card, "applied");
  expect(await card.innerText()).toContain("Loses hit points.");
  expect(await card.innerHTML()).not.toMatch(/Reflex|threshold 17|35/);

  await gm.setting("showFoeNumbers", true);
  await textOf(card).toMatch(/against Reflex[^]*under threshold 17[^]*35 → 30/);
});

/** All that is drawn in the tab, tooltips and labels too. The map is Foundry's to hide. */
const everythingShown = (tab) =>
  tab.page
    .locator("#chat, #combat-popout, #notifications, .application")
    .evaluateAll((all) => all.map((each) => each.innerHTML).join());

test("a hidden foe is in no player's tracker, cards or lists, and its victim sees the wound", async () => {
  const { gm, player } = await starterFight(14);
  await changeToken(gm, "Officer", { hidden: true });
  await begin(gm, { Scoundrel: 20, Officer: 10, Soldier: 5 });
  await order(player).toEqual(["Scoundrel", "Soldier"]);
  await acting(gm, "Officer", "addEffect");
  await passTurn(player);
  await expectTurn(gm, "Officer");
  await shoot(gm, { by: "Officer", at: "Scoundrel", dice: { 20: [19], 6: [1, 1, 1] } });
  await textOf(player.lastCard()).toMatch(/A secret roll.[^]*29 → 23/);
  await passTurn(gm);
  await expectTurn(player, "Soldier");
  await button(await player.openSheet("Soldier"), "Options for Blaster rifle").click();
  await textOf(dialogOf(player).getByLabel("Add a target…")).toContain("Scoundrel");
  expect(await everythingShown(player)).not.toContain("Officer");
  expect(await everythingShown(gm)).toContain("Officer");
});

test("a disguised token goes by its own name, and a whispered total stays out of an offer", async () => {
  const { gm, player } = await starterFight();
  await macro(
    gm,
    async () => void (await game.actors.getName("Officer").update({ name: "Secret Villain" })),
  );
  await changeToken(gm, "Officer", { name: "Waiter" });
  await begin(gm, { Waiter: 20, Jedi: 10 });
  await gm.setting("core.rollMode", "gmroll");
  // 16 + 7 comes to 23.
  await shoot(gm, { by: "Waiter", at: "Jedi", dice: { 20: [16, 1], 6: [1, 1, 1] } });
  await inTracker(player, "Deflect").waitFor();
  for (const offer of await player.page.locator(".bb-offer").allInnerTexts())
    expect(offer).not.toContain("23");
  await textOf(gm.lastCard().locator(".bb-offer")).toContain("23");

  await button(player.lastCard(), "Deflect").click();
  await textOf(player.lastCard()).toMatch(/Use the Force[^]*45 → 39/);
  await passTurn(gm);
  await expectTurn(player, "Jedi");
  expect(await everythingShown(player)).not.toContain("Secret Villain");
});
