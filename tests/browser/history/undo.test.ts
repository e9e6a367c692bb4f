import { expect, test } from "vitest";
import {
  acting,
  button,
  cards,
  change,
  deleteToken,
  dialogOf,
  expectState,
  macro,
  posting,
  starterFight,
  textOf,
  untilStatus,
} from "../support/play.ts";
import { begin, place, squareOf } from "../support/round.ts";

const itemsOf = (tab, name, item) =>
  macro(
    tab,
    ([name, item]) =>
      token(name)
        .actor.items.filter((each) => each.name === item)
        .map((each) => each.toObject()),
    [name, item],
  );

test("gear moves whole, a gift that was passed on goes back with its sequel, and lost loot cannot", async () => {
  const { gm, player } = await starterFight(14);
  const flags = { "some-module": { glow: "blue" } };
  await macro(
    gm,
    async (flags) => void (await token("Jedi").actor.items.getName("Lightsaber").update({ flags })),
    flags,
  );
  const holders = () =>
    expect.poll(async () => {
      const all = await Promise.all(
        ["Jedi", "Soldier", "Scoundrel"].map((name) => itemsOf(player, name, "Lightsaber")),
      );
      return all.map((items) => items.map((item) => item.flags));
    });
  const gift = await acting(player, "Jedi", "give", { using: "Lightsaber", at: "Soldier" });
  const sequel = await acting(player, "Soldier", "give", { using: "Lightsaber", at: "Scoundrel" });
  await holders().toEqual([[], [], [flags]]);

  await button(gift, "Undo").click();
  await textOf(dialogOf(player)).toMatch(/cannot stand[^]*by Soldier/);
  await button(dialogOf(player), "Cancel").click();
  await dialogOf(player).waitFor({ state: "detached" });
  expect(await macro(player, () => game.messages.contents[0].undo())).toBe(false);
  await textOf(player.notifications().last()).toMatch(/First undo .* by Soldier/);
  await holders().toEqual([[], [], [flags]]);
  await button(gift, "Undo").click();
  await button(dialogOf(player), "Take them back too").click();
  await untilStatus(sequel, "undone");
  await holders().toEqual([[flags], [], []]);

  await change(gm, "Trooper 1", { "system.hp.value": 0, "system.step": 5 });
  const loot = await acting(player, "Scoundrel", "loot", { at: "Trooper 1" });
  await deleteToken(gm, "Trooper 1");
  await button(loot, "Undo").click();
  await textOf(player.notifications().last()).toContain("would be lost or doubled");
  expect(await itemsOf(gm, "Scoundrel", "Blaster rifle")).toHaveLength(1);
});

test("a held move goes back when it is undone, and one that drew an attack is the GM's to undo", async () => {
  const { gm, player } = await starterFight(13, { map: true });
  await place(gm, { Scoundrel: [5, 5] });
  await begin(gm, { Scoundrel: 20, Officer: 10 });
  await gm.setting("automation", "confirm");
  const held = await posting(player, () => player.drag("Scoundrel", [7, 5]));
  await untilStatus(held, "held");
  await button(gm.lastCard(), "Undo").click();
  await untilStatus(held, "undone");
  await squareOf(player, "Scoundrel").toEqual([5, 5]);

  await gm.setting("automation", "apply");
  await place(gm, { Scoundrel: [11, 5], Officer: [12, 6], "Trooper 1": [9, 2] });
  await squareOf(player, "Officer").toEqual([12, 6]);
  const move = await posting(player, () => player.drag("Scoundrel", [7, 5]));
  await gm.dice({ 20: [19], 6: [1, 1, 1] });
  await button(gm.lastCard(), "Blaster pistol").click();
  await untilStatus(move, "applied");
  expect(await button(move, "Undo").count()).toBe(0);
  expect(await macro(player, () => game.messages.contents.at(-1).undo())).toBe(false);
  await textOf(player.notifications().last()).toContain("only the GM can undo it");
  await expectState(player, "Scoundrel", { hp: 23 });
  await button(cards(gm).last(), "Undo").click();
  await expectState(player, "Scoundrel", { hp: 29 });
  await squareOf(player, "Scoundrel").toEqual([11, 5]);
});
