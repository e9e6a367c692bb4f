import { expect, test } from "vitest";
import { change, dialogOf, macro, starterFight, textOf } from "./support/play.ts";
import { aimAt, give } from "./support/round.ts";

test("the odds follow the switches, and a player has them only where the target's numbers are shown", async () => {
  const { gm, player } = await starterFight(14);
  await give(gm, "Scoundrel", ["feats", "Rapid Shot"]);
  await change(gm, "Officer", { "system.overrides.reflex": 16 });
  const odds = dialogOf(player).getByRole("status", { name: "Odds against Officer" });
  await aimAt(player, "Officer");
  const sheet = await player.openSheet("Scoundrel");
  const open = () => sheet.locator(".bb-attack [data-dialog]").first().click();

  await open();
  await dialogOf(player).getByLabel("Rapid Shot", { exact: true }).waitFor();
  expect(await odds.count()).toBe(0);
  await dialogOf(player).locator("[data-action=close]").click();

  await gm.setting("showFoeNumbers", true);
  await expect
    .poll(() => macro(player, () => game.settings.get("blaster-blade", "showFoeNumbers")))
    .toBe(true);
  await open();
  // +5 needs an 11. Nine faces deal 3d6+2, and a 20 twice that.
  await textOf(odds).toMatch(
    /To hit\s+50%\s+Expected damage\s+6\.9\s+To move the track[^]*declined/,
  );
  await dialogOf(player).getByLabel("Rapid Shot", { exact: true }).check();
  // At Strength 10 it costs 5, for one more die.
  await textOf(odds).toMatch(/To hit\s+25%\s+Expected damage\s+4\.8/);

  // Now only a 20 hits.
  await change(gm, "Officer", { "system.overrides.reflex": 30 });
  await textOf(odds).toMatch(/To hit\s+5%/);
});
