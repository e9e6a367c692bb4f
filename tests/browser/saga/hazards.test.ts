import { expect, test } from "vitest";
import { drop } from "../support/builder.ts";
import { button, cards, change, expectState, starterFight, textOf } from "../support/play.ts";
import { applying, begin, passTurn } from "../support/round.ts";

test("a hero burns for two rounds, once a turn with two GMs and two players, and puts the fire out", async () => {
  const { table, gm, player } = await starterFight(14);
  const [gm2, player2] = await Promise.all([table.join("gm2"), table.join("player2")]);
  await begin(gm, { Jedi: 20, Scoundrel: 10 });
  await change(gm, "Scoundrel", { "system.hp.value": 20 });
  await gm.dice({ 20: [19], 6: [1] });
  await drop(gm, await gm.openSheet("Scoundrel"), "saga-hazards", "Burning");
  await expectState(player, "Scoundrel", { hp: 19 });

  for (const left of [14, 9]) {
    for (const tab of [gm, gm2, player, player2]) await tab.dice({ 20: [19], 6: [5] });
    const before = await cards(player2).count();
    await passTurn(player);
    await expectState([gm, gm2, player, player2], "Scoundrel", { hp: left });
    await expect.poll(() => cards(player2).count()).toBe(before + 1);
    if (left === 14) await passTurn(player);
  }

  const sheet = await player.openSheet("Scoundrel");
  await textOf(await applying(player, button(sheet, "Put out: Burning"))).toContain(
    "is rid of Burning",
  );
  await passTurn(player);
  await passTurn(player);
  await expectState(gm, "Scoundrel", { hp: 9, hazards: [] });
});
