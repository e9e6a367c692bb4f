import { describe, expect, test } from "vitest";
import {
  button,
  cards,
  change,
  dialogOf,
  expectState,
  macro,
  posting,
  shoot,
  starterFight,
  starterTable,
  systemOf,
  textOf,
  untilStatus,
} from "./support/play.ts";

const FIVE_DAMAGE = { 20: [19], 6: [1, 1, 1] };

describe("the referee on v14", () => {
  test("applies each hit once with two GM tabs, one lagging", async () => {
    const { table, gm, player } = await starterFight(14);
    const lagging = await table.join("gm");
    await lagging.setDelay(400);
    for (let shots = 0; shots < 3; shots++)
      await shoot(player, { at: "Officer", dice: FIVE_DAMAGE });
    await untilStatus(cards(lagging).nth(2), "applied");
    await expectState([gm, lagging, player], "Officer", { hp: 20 });
    expect((await systemOf(gm, "Officer")).receipts).toHaveLength(3);

    // The other tab steps in when the referee's is closed.
    await lagging.close();
    await untilStatus(await shoot(player, { at: "Officer", dice: FIVE_DAMAGE }), "applied");
    await expectState([gm, player], "Officer", { hp: 15 });
  });

  test("with no GM, applies a player's own card and holds the rest for one", async () => {
    const table = await starterTable(14);
    const player = await table.join("player");
    const attack = await shoot(player, { at: "Officer", dice: FIVE_DAMAGE });
    await textOf(attack).toContain("No GM is connected");

    await change(player, "Scoundrel", { "system.hp.value": 10 });
    const sheet = await player.openSheet("Scoundrel");
    const wind = await posting(player, () => button(sheet, "Second wind").click());
    await expectState(player, "Scoundrel", { hp: 22 });
    await button(wind, "Undo").click();
    await expectState(player, "Scoundrel", { hp: 10 });
    await untilStatus(attack, "pending");
    await expectState(player, "Officer", { hp: 35 });

    const gm = await table.join("gm");
    await untilStatus(attack, "applied");
    await expectState([gm, player], "Officer", { hp: 30 });
  });
});

test("a card is not applied twice when the referee dies between the actor and the card", async () => {
  const { gm, player } = await starterFight();
  await macro(gm, () => {
    // The tab freezes as soon as it has written to the target.
    Hooks.once("updateActor", () => {
      ChatMessage.implementation.prototype.update = () => new Promise(() => undefined);
    });
  });
  const card = await shoot(player, { at: "Officer", dice: { 20: [19], 6: [6, 6, 6] } });
  await expectState(player, "Officer", { hp: 15, step: 1 });
  await untilStatus(card, "pending");

  await gm.reload();
  await untilStatus(card, "applied");
  await expectState(gm, "Officer", { hp: 15, step: 1, dead: false });
  await textOf(gm.lastCard()).toContain("35 → 15");
});

test("under GM confirms and rolls only, nothing changes until the GM applies it", async () => {
  const { gm, player } = await starterFight(14);
  await gm.setting("automation", "confirm");
  await untilStatus(await shoot(player, { at: "Officer", dice: FIVE_DAMAGE }), "held");
  await expectState(gm, "Officer", { hp: 35 });
  expect(await button(player.lastCard(), "Apply").count()).toBe(0);
  await untilStatus(gm.lastCard(), "held");
  await gm.page.keyboard.press("x");
  await expectState(player, "Officer", { hp: 30 });

  await gm.setting("automation", "rollsOnly");
  await untilStatus(await shoot(player, { at: "Officer", dice: FIVE_DAMAGE }), "unapplied");
  await expectState(gm, "Officer", { hp: 30 });
  await button(cards(gm).nth(1), "Apply").click();
  await expectState(player, "Officer", { hp: 25 });
});

test("undo keeps later changes, and works a later death out again", async () => {
  const { gm, player } = await starterFight();
  for (const dice of [FIVE_DAMAGE, { 20: [19], 6: [2, 2, 2] }]) {
    await untilStatus(await shoot(player, { at: "Officer", dice }), "applied");
  }
  await button(cards(gm).nth(0), "Undo").click();
  await expectState(gm, "Officer", { hp: 27 });

  await shoot(player, { at: "Officer", dice: { 20: [20], 6: [6, 6, 6] } });
  await untilStatus(player.lastCard(), "waiting");
  expect(await button(player.lastCard(), "Accept death").count()).toBe(0);
  await button(gm.lastCard(), "Accept death").click();
  await expectState(gm, "Officer", { hp: 0, dead: true });

  // The critical hit's 40 kills him from 35 hit points as well.
  await button(cards(gm).nth(1), "Undo").click();
  await textOf(gm.lastCard()).toContain("35 → 0");
  await expectState(gm, "Officer", { hp: 0, dead: true });
  await button(cards(gm).nth(2), "Undo").click();
  await expectState(gm, "Officer", { hp: 35, dead: false, step: 0, prone: false });
});

test("an offer set to always is taken without asking, until the user changes that", async () => {
  const { gm, player } = await starterFight(14);
  const kill = async (name) => {
    await change(gm, name, { "system.hp.value": 1 });
    return shoot(gm, { by: "Officer", at: name, dice: { 20: [20], 6: [6, 6, 6] } });
  };
  await macro(gm, async () => void (await token("Jedi").actor.items.getName("Deflect").delete()));
  await kill("Scoundrel");
  await button(player.lastCard(), "Always").click();
  await expectState(gm, "Scoundrel", { forcePoints: 5, dead: false });
  await untilStatus(await kill("Jedi"), "applied");
  await expectState(gm, "Jedi", { forcePoints: 5, dead: false });

  await player.page.getByRole("button", { name: "Settings" }).click();
  await player.page.getByRole("button", { name: "Always or never" }).click();
  await dialogOf(player).getByLabel("Spend a Force Point against death").selectOption("never");
  await expect
    .poll(() => macro(gm, () => JSON.stringify(game.users.getName("Player").flags)))
    .toContain("never");
  await kill("Soldier");
  await expectState(gm, "Soldier", { forcePoints: 6, dead: true });
});

test("the referee believes a card's dice and nothing else", async () => {
  const table = await starterTable();
  const player = await table.join("player");
  for (let shots = 0; shots < 3; shots++) await shoot(player, { at: "Officer", dice: FIVE_DAMAGE });
  await macro(player, async () => {
    const edits = [
      (act) =>
        (act.runs[0].receipts = [
          {
            actor: token("Officer").uuid,
            item: null,
            changes: [{ path: ["hp", "value"], before: 35, after: 1 }],
          },
        ]),
      (act) => (act.rolls[1].faces = [30, 1, 1]),
      (act) => {
        const { actor, uuid } = token("Trooper 1");
        Object.assign(act.intent, { actor: uuid, using: actor.items.getName("Blaster rifle").id });
      },
    ];
    for (const [index, card] of game.messages.contents.entries()) {
      const { acts } = card.toObject().system;
      edits[index](acts[0]);
      await card.update({ "system.acts": acts });
    }
  });

  const gm = await table.join("gm");
  await textOf(cards(gm).nth(1)).toContain("no d6 can show");
  await textOf(cards(gm).nth(2)).toContain("Player does not own Trooper 1");
  await expectState(gm, "Officer", { hp: 30 });
});

test("an attack whose target is deleted while it waits drops that part, and holds up no other", async () => {
  const { gm, player } = await starterFight(14);
  const provoking = await posting(player, () =>
    macro(player, () => {
      const choices = { [`threat-${token("Officer").uuid.replaceAll(".", "-")}`]: true };
      const targets = [token("Trooper 1")];
      void token("Scoundrel").actor.act("attack", { using: "unarmed", choices, targets });
    }),
  );
  await untilStatus(provoking, "waiting");
  await macro(gm, async () => void (await token("Trooper 1").delete()));
  await gm.dice({ 20: [2] });
  await button(gm.lastCard(), "Blaster pistol").click();
  await untilStatus(provoking, "applied");
  await textOf(provoking).toMatch(/A target has been deleted[^]*miss/i);
  await untilStatus(await shoot(player, { at: "Officer", dice: FIVE_DAMAGE }), "applied");
});
