import { expect, test } from "vitest";
import {
  button,
  cards,
  dialogOf,
  expectState,
  macro,
  posting,
  starterFight,
  textOf,
  change,
  starterTable,
  deleteToken,
} from "./support/play.ts";
import {
  applying,
  begin,
  expectTurn,
  inTracker,
  itemOf,
  order,
  passTurn,
  pips,
  row,
  TROOPERS,
  twelveTroopers,
  place,
} from "./support/round.ts";

// A trooper's rifle is +4 for 3d8. All three heroes have Reflex 17.
test("twelve troopers fire at three heroes in three clicks, and one is undone", async () => {
  const { gm, player } = await starterFight(14);
  await twelveTroopers(gm);
  await deleteToken(gm, "Scout Droid");
  await macro(gm, async () => void (await token("Jedi").actor.items.getName("Deflect").delete()));
  await begin(
    gm,
    Object.fromEntries(
      TROOPERS.map((name) => [name, 10]).concat([
        ["Jedi", 6],
        ["Scoundrel", 5],
        ["Soldier", 4],
      ]),
    ),
  );
  await macro(gm, () => {
    globalThis.clicks = 0;
    addEventListener("pointerdown", () => globalThis.clicks++, true);
  });

  await applying(gm, inTracker(gm, "Group"));
  await inTracker(gm, "Group attack").click();
  // The targets are dealt out in turn, so each hero is hit twice and missed twice.
  await gm.dice({ 20: [13, 13, 13, 13, 13, 13, 12, 12, 12, 12, 12, 12], 8: Array(18).fill(1) });
  const before = await cards(gm).count();
  const card = await posting(gm, () => button(dialogOf(gm), "Fire").click());
  await expect.poll(() => card.locator('.bb-act[data-status="applied"]').count()).toBe(12);
  expect(await macro(gm, () => globalThis.clicks)).toBe(3);
  expect(await cards(gm).count()).toBe(before + 1);
  await expectState(player, "Jedi", { hp: 39 });
  await expectState(player, "Scoundrel", { hp: 23 });
  await expectState(player, "Soldier", { hp: 42 });

  await order(player).toEqual(["Trooper ×12", "Jedi", "Scoundrel", "Soldier"]);
  const members = row(gm, "Trooper ×12").locator(".bb-member");
  expect(await members.locator(".bb-who").allInnerTexts()).toEqual(
    TROOPERS.map((_, index) => `#${index + 1}`),
  );

  const second = card.locator(".bb-act").nth(1);
  await second.locator("summary").click();
  await textOf(second).toMatch(/Trooper 2\s+Scoundrel\s+hit[^]*\+3 Base attack/i);
  await button(card, "Undo: Trooper 2").click();
  await expectState(player, "Scoundrel", { hp: 26 });
  await pips(members.nth(1)).toEqual(["Std", "Mov", "Swf"]);
  await pips(members.nth(4)).toEqual(["Mov", "Swf"]);
  expect((await itemOf(gm, "Trooper 2", "Blaster rifle")).shots.value).toBe(50);
  expect((await itemOf(gm, "Trooper 5", "Blaster rifle")).shots.value).toBe(49);
  await expectState(player, "Soldier", { hp: 42 });
  await expect.poll(() => card.locator('.bb-act[data-status="applied"]').count()).toBe(11);

  await passTurn(gm);
  await expectTurn(player, "Jedi");
  await applying(gm, inTracker(gm, "Ungroup"));
  await order(player).toHaveLength(15);
}, 120_000);

test("a group attack presets no shot through a wall or at the fallen, and shows what a row breaks", async () => {
  const gm = await (await starterTable(13, { map: true })).join("gm");
  // The bulkhead runs down from the corner 8,8, and hides the Scoundrel from both troopers.
  await place(gm, {
    "Trooper 1": [9, 10],
    "Trooper 2": [10, 10],
    Scoundrel: [6, 10],
    Jedi: [9, 6],
    Soldier: [12, 10],
  });
  await change(gm, "Jedi", { "system.hp.value": 0, "system.step": 5 });
  await begin(gm, { "Trooper 1": 10, "Trooper 2": 10, Jedi: 6, Scoundrel: 5, Soldier: 4 });
  await applying(gm, inTracker(gm, "Group"));
  await inTracker(gm, "Group attack").click();
  const chosen = () => dialogOf(gm).locator("[data-picks=target] option:checked").allInnerTexts();
  await expect.poll(chosen).toEqual(["Soldier", "Soldier"]);
  await button(dialogOf(gm), "Fire").waitFor();

  await dialogOf(gm).getByLabel("Target of Trooper 2").selectOption({ label: "Scoundrel" });
  await textOf(dialogOf(gm).locator(".bb-row-note")).toBe("Scoundrel has total cover.");
  await button(dialogOf(gm), "Do it anyway").waitFor();
});
