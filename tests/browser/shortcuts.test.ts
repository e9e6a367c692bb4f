import { test } from "vitest";
import { button, expectIcons, expectState, starterFight } from "./support/play.ts";
import { aimAt, applying, listed } from "./support/round.ts";

test("the hotbar and the token's HUD act", async () => {
  const { gm, player } = await starterFight();
  const slot = (number) => player.page.locator(`#hotbar [data-slot="${number}"]`);
  const sheet = await player.openSheet("Scoundrel");
  await listed(sheet, "totalDefense").dragTo(slot(1));
  await slot(1).getByAltText("Defend only").waitFor();
  await button(sheet, "Attack with Blaster pistol").dragTo(slot(2));
  await slot(2).getByAltText("Blaster pistol").waitFor();
  await player.select();

  await aimAt(player, "Officer");
  await player.dice({ 20: [13, 12], 6: [1, 1, 1], 8: [1, 1] });
  await applying(player, slot(2));
  await expectState(gm, "Officer", { hp: 30 });
  await applying(player, slot(1));
  await expectIcons(gm, "Scoundrel", ["defensive"]);

  await player.token("Jedi").click({ button: "right" });
  await applying(player, button(player.page.locator("#token-hud"), "Attack with Lightsaber"));
  await expectState(gm, "Officer", { hp: 23 });
});
