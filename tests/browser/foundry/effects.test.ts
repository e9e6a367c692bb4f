import { expect, test } from "vitest";
import {
  acting,
  button,
  expectState,
  macro,
  shoot,
  starterTable,
  textOf,
  untilStatus,
} from "../support/play.ts";
import { GENERATIONS } from "../support/table.ts";

/** Gives a token's actor, or one of its items, an effect in the form of the table's generation. */
const affect = (gm, name, effect, item) =>
  macro(
    gm,
    async ([name, { changes = [], ...effect }, item]) => {
      const { actor } = token(name);
      const rows = (how) => changes.map(([key, value]) => ({ key, value, ...how }));
      const own =
        game.release.generation === 13
          ? { changes: rows({ mode: 2 }) }
          : { system: { changes: rows({ type: "add" }) } };
      await (actor.items.getName(item) ?? actor).createEmbeddedDocuments("ActiveEffect", [
        { ...effect, ...own },
      ]);
    },
    [name, effect, item],
  );

test.each(GENERATIONS)(
  "on v%i an effect is made, shown in the breakdown, marked, switched and deleted",
  async (generation) => {
    const gm = await (await starterTable(generation)).join("gm");
    const sheet = await gm.openSheet("Scoundrel");
    const reflex = sheet.locator('[data-stat="reflex"]');
    await button(sheet, "Effects").click();
    await button(sheet, "Add an Active Effect").click();
    const form = gm.page.locator(".application", { has: gm.page.getByLabel("Attribute key") });
    await form.getByLabel("Name").fill("Shield belt");
    await form.getByLabel("Attribute key").fill(" System.Bonuses.Reflex");
    await form.getByLabel("Effect value").fill("+2");
    await button(form, "Submit changes").click();
    await textOf(reflex.locator(".bb-number")).toBe("19");
    expect(await reflex.textContent()).toContain("Shield belt");

    await button(sheet, "Switch on or off: Shield belt").click();
    await textOf(reflex.locator(".bb-number")).toBe("17");
    await button(sheet, "Remove: Shield belt").click();
    await affect(gm, "Scoundrel", {
      name: "Typo",
      changes: [
        ["system.hp.max", "5"],
        ["system.bonuses.reflex", "lots"],
      ],
    });
    await textOf(sheet.locator(".bb-effect")).toMatch(
      /Typo[^]*"system.hp.max" changes nothing[^]*"lots" changes nothing/,
    );
    await textOf(reflex.locator(".bb-number")).toBe("17");
    expect(await macro(gm, () => token("Scoundrel").actor.system.hp.max)).toBe(29);

    // An item's effect counts while the item is in use, on an unlinked token too.
    await affect(
      gm,
      "Officer",
      { name: "Scope", changes: [["system.bonuses.rangedAttack", "1"]] },
      "Blaster pistol",
    );
    await gm.dice({ 20: [2] });
    await textOf(
      await acting(gm, "Officer", "attack", { using: "Blaster pistol", at: "Soldier" }),
    ).toContain("+1 Scope");
    await acting(gm, "Officer", "holster");
    await expect
      .poll(() => macro(gm, () => token("Officer").actor.system.stored.activeEffects ?? []))
      .toEqual([]);
  },
);

test("a status that a module adds or removes reaches the rules, and its effect is never deleted", async () => {
  const gm = await (await starterTable(13)).join("gm");
  const effects = () =>
    expect.poll(() =>
      macro(gm, () => token("Officer").actor.effects.map(({ name, disabled }) => [name, disabled])),
    );
  await affect(gm, "Officer", { name: "Flash", statuses: ["blinded"] });
  await expectState(gm, "Officer", { blinded: true });
  await macro(gm, () =>
    token("Officer")
      .actor.modifyTokenAttribute("hp", -1, true)
      .then(() => null),
  );
  await macro(gm, () => token("Officer").actor.toggleStatusEffect("prone"));
  await effects().toEqual([
    ["Flash", false],
    ["Prone", false],
  ]);

  await macro(
    gm,
    async () => void (await token("Officer").actor.effects.getName("Prone").delete()),
  );
  await expectState(gm, "Officer", { prone: false, blinded: true });
  await macro(gm, () => token("Officer").actor.toggleStatusEffect("blinded"));
  await expectState(gm, "Officer", { blinded: false });
  await effects().toEqual([["Flash", true]]);
});

test("a held hit is judged with the effects of its moment", async () => {
  const gm = await (await starterTable(14)).join("gm");
  await gm.setting("automation", "confirm");
  await affect(gm, "Scoundrel", { name: "Blessed", changes: [["system.bonuses.attack", "2"]] });
  // 11 + 5 + 2 meets the Officer's Reflex of 18.
  const card = await shoot(gm, { at: "Officer", dice: { 20: [11], 6: [1, 1, 1] } });
  await untilStatus(card, "held");
  await macro(
    gm,
    async () => void (await token("Scoundrel").actor.effects.getName("Blessed").delete()),
  );
  await affect(gm, "Officer", { name: "Shielded", changes: [["system.bonuses.reflex", "5"]] });
  await button(card, "Apply").click();
  await expectState(gm, "Officer", { hp: 30 });
  await button(card, "Undo").click();
  await expectState(gm, "Officer", { hp: 35 });
});
