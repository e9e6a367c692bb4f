import {
  starterFight,
  macro,
  shoot,
  button,
  textOf,
  cards,
  expectState,
  untilStatus,
  type,
  dialogOf,
} from "./support/play.ts";
import { test, expect } from "vitest";
import { itemOf } from "./support/round.ts";

const FIVE_DAMAGE = { 20: [19], 6: [1, 1, 1] };

test("modules hear of each action and each change, before and after, and can stop either", async () => {
  const { gm, player } = await starterFight(14);
  for (const tab of [gm, player])
    await macro(tab, () => {
      globalThis.heard = [];
      const note = (hook, words) =>
        Hooks.on(`blasterBlade.${hook}`, (...args) => {
          globalThis.heard.push([hook, ...words(...args)]);
          return globalThis.stop !== hook;
        });
      note("preAction", (intent) => [intent.action, intent.targets.splice(0).length]);
      note("action", ({ action }, card) => [action, card.system.acts[0].status]);
      for (const hook of ["preChange", "change"])
        note(hook, ({ system }, changes) => [system.hp?.value ?? system.shots.value, changes]);
    });
  const heard = (tab) => expect.poll(() => macro(tab, () => globalThis.heard));
  const card = await shoot(player, { at: "Officer", dice: FIVE_DAMAGE });
  await heard(player).toEqual([
    ["preAction", "attack", 1],
    ["action", "attack", "applied"],
  ]);
  const hit = [{ path: ["hp", "value"], before: 35, after: 30 }];
  const shot = [{ path: ["shots", "value"], before: 100, after: 99 }];
  await heard(gm).toEqual([
    ["preChange", 100, shot],
    ["preChange", 35, hit],
    ["change", 99, shot],
    ["change", 30, hit],
  ]);
  await button(card, "Undo").click();
  await heard(gm).toContainEqual([
    "change",
    35,
    [{ path: ["hp", "value"], before: 30, after: 35 }],
  ]);

  await macro(gm, () => void (globalThis.stop = "preChange"));
  await textOf(await shoot(player, { at: "Officer", dice: FIVE_DAMAGE })).toContain("A module");
  await macro(player, () => void (globalThis.stop = "preAction"));
  expect(
    await macro(player, () => token("Scoundrel").actor.items.getName("Blaster pistol").attack()),
  ).toBeNull();
  expect(await cards(gm).count()).toBe(2);
  await expectState(gm, "Officer", { hp: 35 });
  expect((await itemOf(gm, "Scoundrel", "Blaster pistol")).shots.value).toBe(100);
});

test("with Dice So Nice, the result waits until its dice have landed", async () => {
  const { gm, player } = await starterFight();
  await untilStatus(await shoot(player, { at: "Trooper 1", dice: { 20: [2] } }), "applied");
  await macro(gm, () => {
    globalThis.order = [];
    const rolling = (what) => {
      globalThis.order.push(what);
      return new Promise((land) => setTimeout(() => land(globalThis.order.push("landed")), 500));
    };
    game.dice3d = {
      waitFor3DAnimationByMessageID: (id) =>
        rolling(
          game.messages
            .get(id)
            .rolls.map(({ formula }) => formula)
            .join(),
        ),
      showForRoll({ formula }, user, _, whisper, blind, id, speaker) {
        globalThis.shown = [user.name, whisper, blind, game.messages.has(id), speaker.alias];
        return rolling(formula);
      },
    };
    Hooks.on("blasterBlade.change", ({ isToken }) => isToken && globalThis.order.push("changed"));
  });
  const order = () => expect.poll(() => macro(gm, () => globalThis.order));
  await shoot(player, { at: "Officer", dice: FIVE_DAMAGE });
  await order().toEqual(["1d20 + 5,3d6 + 2", "landed", "changed"]);

  // A miss that the GM turns into a hit has damage that the referee rolls.
  await macro(gm, () => void (globalThis.order = []));
  await gm.dice({ 6: [1, 1, 1] });
  await button(cards(gm).first(), "Correct").click();
  await type(dialogOf(gm).getByLabel("Attack modifier"), "20");
  await dialogOf(gm).locator("[type=submit]").click();
  await order().toEqual(["3d6", "landed", "changed"]);
  expect(await macro(gm, () => globalThis.shown)).toEqual([
    "Player",
    null,
    false,
    true,
    "Scoundrel",
  ]);
});
