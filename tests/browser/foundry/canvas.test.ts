import { expect, test } from "vitest";
import {
  acting,
  button,
  change,
  changeToken,
  expectState,
  macro,
  posting,
  shoot,
  starterFight,
  starterTable,
  textOf,
} from "../support/play.ts";
import { begin, place, squareOf } from "../support/round.ts";
import { GENERATIONS } from "../support/table.ts";

const grenadeAt = async (gm, point) => {
  await gm.dice({ 20: [19], 6: [1, 1, 1, 1] });
  return acting(gm, "Soldier", "attack", { using: "Frag grenade", choices: { point } });
};

test.each([
  [14, "on a raised level"],
  [13, "on a balcony"],
])(
  "on v%i a grenade %s leaves those below alone, and everyone sees where it landed",
  async (generation) => {
    const { gm, player } = await starterFight(generation, { map: true });
    await place(gm, {
      Soldier: [3, 4],
      "Trooper 1": [7, 3],
      "Trooper 2": [8, 3],
      "Trooper 3": [8, 4],
    });
    await macro(gm, async () => {
      const upstairs = { name: "Gantry", elevation: { bottom: 6, top: 12 } };
      const [level] =
        game.release.generation === 14
          ? await game.scenes.active.createEmbeddedDocuments("Level", [upstairs])
          : [];
      for (const name of ["Soldier", "Trooper 1", "Trooper 2"])
        await token(name).update({ elevation: 6, ...(level && { level: level.id }) });
    });
    const card = await grenadeAt(gm, "8,4");
    for (const name of ["Trooper 1", "Trooper 2"]) await expectState(gm, name, { hp: 4 });
    await expectState(gm, "Trooper 3", { hp: 10 });

    const lit = () => expect.poll(() => player.page.locator("#map .highlight").count());
    await lit().toBe(12);
    await button(card, "Undo").click();
    await lit().toBe(0);
  },
);

test("a window of Foundry's Window tool gives cover, and not total cover", async () => {
  const gm = await (await starterTable(13, { map: true })).join("gm");
  await place(gm, { Scoundrel: [4, 5], Officer: [7, 5] });
  await macro(
    gm,
    async () =>
      void (await game.scenes.active.createEmbeddedDocuments("Wall", [
        { c: [600, 0, 600, 1200], sight: 30, threshold: { sight: 3 } },
      ])),
  );
  // 18 + 5 meets his Reflex of 18 with 5 for cover.
  await textOf(await shoot(gm, { at: "Officer", dice: { 20: [18], 6: [1, 1, 1] } })).toContain(
    "+5 Cover",
  );
  await expectState(gm, "Officer", { hp: 30 });
});

test.each(GENERATIONS)(
  "on v%i the ruler shows what a move costs, and neither a halt nor an Undo adds to it",
  async (generation) => {
    const gm = await (await starterTable(generation, { map: true })).join("gm");
    await place(gm, { Scoundrel: [11, 5], Officer: [12, 6], "Trooper 1": [9, 2] });
    await begin(gm, { Scoundrel: 20, Officer: 10 });
    const metres = () =>
      expect.poll(() =>
        macro(gm, () =>
          token("Scoundrel").movementHistory.reduce((sum, { cost }) => sum + cost, 0),
        ),
      );
    const card = await posting(gm, () => gm.drag("Scoundrel", [7, 5]));
    await squareOf(gm, "Scoundrel").toEqual([11, 5]);
    await gm.dice({ 20: [2] });
    await button(card, "Blaster pistol").click();
    await squareOf(gm, "Scoundrel").toEqual([7, 5]);
    await metres().toBe(6);
    await button(card, "Undo").click();
    await squareOf(gm, "Scoundrel").toEqual([11, 5]);
    await metres().toBe(0);

    // At speed 6, six squares are one move and twelve are two.
    await gm.hoverSquare([11, 5]);
    await gm.page.mouse.down();
    await gm.hoverSquare([4, 5]);
    await gm.page.keyboard.press("f");
    await gm.hoverSquare([10, 5]);
    const colors = await gm.page
      .locator("#map .ruler-square")
      .evaluateAll((all) => all.map(({ dataset }) => dataset.color));
    expect(colors.slice(1)).toEqual([
      ...Array(6).fill("#33bc4e"),
      ...Array(6).fill("#f1d836"),
      "#e72124",
    ]);
    await gm.page.keyboard.press("Escape");
  },
);

test("a drag that is stopped short is charged at once for what it covered", async () => {
  const gm = await (await starterTable(14, { map: true })).join("gm");
  await place(gm, { Scoundrel: [4, 5] });
  await begin(gm, { Scoundrel: 20, Officer: 10 });
  await macro(gm, () => void Hooks.on("preMoveToken", (_, { chain }) => chain.length === 0));
  await gm.drag("Scoundrel", [6, 5], [6, 7]);
  await expect
    .poll(() => gm.lastCard().innerText(), { timeout: 4000 })
    .toContain("Scoundrel moves 2 squares.");
});

test("vision reaches a token's sight, and an area names nobody whom the player cannot see", async () => {
  const { gm, player } = await starterFight(14, { map: true });
  const sightOf = (name) =>
    expect.poll(() => macro(gm, (name) => token(name).toObject().sight, name));
  await change(gm, "Soldier", { "system.vision": "dark" });
  await sightOf("Soldier").toMatchObject({ visionMode: "darkvision", range: null });
  await macro(gm, async () => {
    await token("Trooper 2").actor.createEmbeddedDocuments("Item", [
      {
        name: "Night eyes",
        type: "feat",
        system: { effects: [{ kind: "grant", trait: "lowLight" }] },
      },
    ]);
  });
  await sightOf("Trooper 2").toMatchObject({ visionMode: "lightAmplification" });
  await changeToken(gm, "Soldier", { "sight.range": 9 });
  await change(gm, "Soldier", { "system.vision": "normal" });
  await expect
    .poll(() => macro(gm, () => token("Soldier").actor.prototypeToken.sight.visionMode))
    .toBe("basic");
  await sightOf("Soldier").toMatchObject({ visionMode: "darkvision", range: 9 });

  // The bulkhead runs down from the corner 8,8, and hides Trooper 1 from the Soldier.
  await place(gm, { Soldier: [6, 10], "Trooper 1": [8, 8], "Trooper 2": [7, 7] });
  await macro(gm, async () => {
    for (const name of ["Jedi", "Scoundrel", "Scout Droid"]) await token(name).delete();
    await game.scenes.active.update({ tokenVision: true });
  });
  await player.token("Trooper 1").waitFor({ state: "detached" });
  await macro(player, () => void token("Soldier").actor.items.getName("Frag grenade").attack());
  const banner = player.page.locator(".bb-area-banner");
  await banner.waitFor();
  await player.hoverPoint([8, 7.6]);
  await textOf(banner.locator("output")).toBe("Caught: Trooper 2");

  // A drag with the right button pans, and only a click gives up.
  await player.page.mouse.down({ button: "right" });
  await player.hoverPoint([5, 5]);
  await player.page.mouse.up({ button: "right" });
  expect(await banner.count()).toBe(1);
  await player.clickPoint([5, 5], "right");
  await banner.waitFor({ state: "detached" });

  await macro(gm, () => token("Soldier").actor.toggleStatusEffect("blinded"));
  await player.token("Trooper 2").waitFor({ state: "detached" });
});
