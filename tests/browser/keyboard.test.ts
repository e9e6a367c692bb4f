import {
  starterFight,
  button,
  dialogOf,
  posting,
  expectState,
  untilStatus,
} from "./support/play.ts";
import { row } from "./support/round.ts";
import { expect, test } from "vitest";

/** Tabs, forward or back, until the control has the focus, and then the key. */
async function reach({ page }, control, key = "Enter") {
  const isBehind = await control.evaluate(
    (each) =>
      !!(each.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING),
  );
  for (
    let presses = 0;
    !(await control.evaluate((each) => each === document.activeElement));
    presses++
  ) {
    expect(presses, `Tab reaches ${control}`).toBeLessThan(150);
    await page.keyboard.press(isBehind ? "Shift+Tab" : "Tab");
  }
  expect(
    await control.evaluate((each) => getComputedStyle(each).outlineStyle),
    `${control} shows its focus`,
  ).not.toBe("none");
  await page.keyboard.press(key);
}

test("a player targets, attacks through the dialog, reads why, undoes and edits, with the keyboard alone", async () => {
  const { gm, player } = await starterFight(14);
  const { keyboard } = player.page;
  await reach(player, button(row(player, "Officer"), "Target Officer"));
  await reach(
    player,
    player.page.locator("#actors-popout").getByRole("link", { name: "Scoundrel" }),
  );
  const sheet = player.page.locator(".bb-sheet");
  await reach(player, button(sheet, "Options for Blaster pistol"));
  await player.dice({ 20: [19], 6: [1, 1, 1] });
  await reach(player, dialogOf(player).getByLabel("Damage modifier"), "Control+A");
  await keyboard.type("4");
  const card = await posting(player, () => keyboard.press("Enter"));
  await expectState(gm, "Officer", { hp: 26 });
  await untilStatus(card, "applied");

  await reach(player, sheet.getByRole("textbox", { name: "Hit points", exact: true }), "Control+A");
  await keyboard.type("-4\n");
  await expectState(gm, "Scoundrel", { hp: 25 });
  await reach(player, sheet.locator('[data-action=tab][data-tab="gear"]'), "Space");
  await button(sheet, "Loot").waitFor();

  await keyboard.press("Escape");
  await reach(player, button(card, "Undo"));
  await expectState(gm, "Officer", { hp: 35 });
});
