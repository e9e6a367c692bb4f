import { expect, test } from "vitest";
import { drop } from "../support/builder.ts";
import {
  acting,
  cards,
  deleteToken,
  expectIcons,
  expectState,
  macro,
  starterFight,
  starterTable,
  systemOf,
  textOf,
  untilStatus,
} from "../support/play.ts";
import { begin, expectTurn, inTracker, passTurn, timedOn, tracker } from "../support/round.ts";

test("the turn goes on past deleted combatants, a double click, and rows that the rules cannot read", async () => {
  const { gm, player } = await starterFight(14);
  await begin(gm, { Scoundrel: 20, "Trooper 1": 15, Jedi: 12, Soldier: 3, Officer: 1 });
  await macro(gm, async () => {
    const smuggler = await Actor.implementation.create({ name: "Smuggler", type: "d6Character" });
    await game.combat.createEmbeddedDocuments("Combatant", [
      { name: "Falling rocks", initiative: 8 },
      { actorId: smuggler.id, initiative: 6 },
    ]);
  });
  await inTracker(player, "End turn").dblclick();
  await expectTurn([gm, player], "Trooper 1");

  await macro(gm, async () => void (await game.combat.combatant.delete()));
  await expectTurn([gm, player], "Jedi");
  for (const next of ["Falling rocks", "Smuggler", "Soldier", "Officer"]) {
    await inTracker(gm, "Next turn").click();
    await expectTurn(gm, next);
  }
  await textOf(tracker(gm)).toContain("Round 1");
  await macro(gm, async () => void (await game.actors.getName("Officer").delete()));
  await expectTurn([gm, player], "Scoundrel");
  await textOf(tracker(player)).toContain("Round 2");
  expect(await cards(gm).locator('[data-status="failed"]').count()).toBe(0);
});

test("with the chat cleared, stepping back and on again burns nobody twice", async () => {
  const gm = await (await starterTable()).join("gm");
  await begin(gm, { Officer: 20, Soldier: 10 });
  await gm.dice({ 20: [19, 19, 19], 6: [2, 3, 4] });
  await drop(gm, await gm.openSheet("Soldier"), "saga-hazards", "Burning");
  await expectState(gm, "Soldier", { hp: 46 });
  await passTurn(gm);
  await expectState(gm, "Soldier", { hp: 43 });

  await macro(gm, () =>
    ChatMessage.implementation.deleteDocuments(game.messages.map(({ id }) => id)).then(() => null),
  );
  await inTracker(gm, "Previous turn").click();
  await expectTurn(gm, "Officer");
  await passTurn(gm);
  await expectTurn(gm, "Soldier");
  expect((await systemOf(gm, "Soldier")).hp.value).toBe(43);
});

test("a grab ends with its grabber, and a combat left on another scene holds nothing up", async () => {
  const gm = await (await starterTable(14)).join("gm");
  // The Scoundrel's attack of opportunity misses, and the grab hits.
  await gm.dice({ 20: [2, 20] });
  await acting(gm, "Trooper 1", "grab", { at: "Scoundrel" });
  await expectIcons(gm, "Scoundrel", ["grabbed"]);
  await deleteToken(gm, "Trooper 1");
  await expectIcons(gm, "Scoundrel", []);

  await begin(gm, { Scoundrel: 20, Officer: 10 });
  await macro(gm, async () => {
    const tokens = ["Scoundrel", "Officer"].map((name) => token(name).toObject());
    const scene = await Scene.create({
      name: "Cantina",
      tokens,
      flags: { "blaster-blade": { theatre: true } },
    });
    await scene.activate();
  });
  await gm.token("Jedi").waitFor({ state: "detached" });
  await acting(gm, "Scoundrel", "fightDefensively");
  await timedOn(gm, "Scoundrel").toEqual(["defensive"]);
  await gm.dice({ 20: [2, 2] });
  for (let shots = 0; shots < 2; shots++)
    await untilStatus(
      await acting(gm, "Scoundrel", "attack", { using: "Blaster pistol", at: "Officer" }),
      "applied",
    );
  await timedOn(gm, "Scoundrel").toEqual([]);
});
