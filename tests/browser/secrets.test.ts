import { expect, test } from "vitest";
import {
  cards,
  expectState,
  macro,
  shoot,
  starterFight,
  textOf,
  untilStatus,
} from "./support/play.ts";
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

test("what a hidden token does is whispered", async () => {
  const { gm, player } = await starterFight(14);
  await macro(gm, async () => void (await token("Officer").update({ hidden: true })));
  await shoot(gm, { by: "Officer", at: "Scoundrel", dice: { 20: [19], 6: [1, 1, 1] } });
  await expectState(player, "Scoundrel", { hp: 23 });
  await textOf(player.lastCard()).toContain("A secret roll.");
  expect(await player.lastCard().innerHTML()).not.toContain("Officer");
});
