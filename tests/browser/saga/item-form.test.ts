import { expect, test } from "vitest";
import { ITEM_TYPES } from "../../../src/rules/saga/model/items.ts";
import { acting, button, expectState, macro, starterTable, textOf, type } from "../support/play.ts";
import { box } from "../support/sheets.ts";

async function formOf(gm, type, system = {}) {
  const id = await macro(
    gm,
    async (data) => {
      const item = await Item.implementation.create({ name: `New ${data.type}`, ...data });
      await item.sheet.render({ force: true });
      return item.sheet.id;
    },
    { type, system },
  );
  return gm.page.locator(`[id="${id}"]`);
}

const stored = (gm, name) =>
  expect.poll(() => macro(gm, (name) => game.items.getName(name).toObject().system, name));
const unfold = (form, name) => form.getByRole("heading", { name, exact: true }).click();
const pick = (form, name, label) =>
  form.getByRole("combobox", { name, exact: true }).selectOption({ label });

/** Data with one row in every list, so that every kind of input is drawn. */
function filled(shape) {
  if (shape.kind === "predicate")
    return shape.numbers.length > 0 ? [{ not: { number: "str", atLeast: 13 } }] : [];
  if (shape.of?.kind === "variant")
    return Object.values(shape.of.kinds).map((each) => filled(each.shape));
  if (shape.kind === "list") return [filled(shape.of)];
  if (shape.kind !== "group") return shape.initial;
  return Object.fromEntries(
    Object.entries(shape.fields).map(([name, inner]) => [name, filled(inner)]),
  );
}

test("the form of every type of item opens, with no untranslated word", async () => {
  const gm = await (await starterTable(14)).join("gm");
  for (const [kind, { shape }] of Object.entries(ITEM_TYPES)) {
    const form = await formOf(gm, kind, filled(shape));
    expect(await form.locator("[data-field]").count(), kind).toBeGreaterThan(3);
    expect(await form.textContent(), kind).not.toMatch(/SAGA\.|BB\.|undefined/);
  }
});

test("a talent is built by picking from lists, and its form says what it does", async () => {
  const gm = await (await starterTable()).join("gm");
  await formOf(gm, "tree", { key: "scrapper" });
  const form = await formOf(gm, "talent");
  const gist = form.locator(".bb-gist");
  await textOf(gist).toContain("Reminder");
  await pick(form, "Tree", "New tree");

  await button(form, "Add: Effect").click();
  await type(box(form, "By"), "2");
  await pick(form, "Only when", "Charge");
  await button(form, "Add: Effect").click();
  await pick(form.locator(".bb-row").nth(1), "Kind", "Special ability");
  await pick(form, "Special ability", "Evasion");
  await textOf(gist).toMatch(/Automatic[^]*Attack rolls \+2 \(only: Charge\)\s+Gives: Evasion$/);

  await unfold(form, "Activations");
  await button(form, "Add: Activation").click();
  await form.getByLabel("How often").waitFor();
  expect(await box(form, "Uses").count()).toBe(0);
  await pick(form, "How often", "Each day");
  await type(box(form, "Uses"), "3");
  await button(form, "Add: Result").click();
  await type(box(form, "Steps down the track"), "-1");

  await unfold(form, "Requirements");
  await pick(form, "Has", "Power Attack");
  await unfold(form, "Reminder");
  await type(box(form, "Left to the table"), "Only among scrap.");
  await textOf(gist).toMatch(/Partly[^]*3 times a day\): 1 step up the track[^]*Only among scrap/);
  await stored(gm, "New talent").toMatchObject({
    tree: "scrapper",
    effects: [
      { target: "attack", value: 2, when: ["charge"] },
      { kind: "grant", trait: "evasion" },
    ],
    activations: [{ per: "day", uses: 3, results: [{ steps: -1 }] }],
    requires: { has: ["power-attack"] },
  });

  await unfold(form, "How it is chosen");
  await pick(form, "Taken for", "A power");
  await pick(form, "This one", "Force Grip");
  await stored(gm, "New talent").toMatchObject({
    subject: { key: "force-grip", name: "Force Grip" },
  });
});

test("a trigger with conditions is built in the form, and its owner is asked in play", async () => {
  const gm = await (await starterTable()).join("gm");
  const form = await formOf(gm, "feat");
  await button(form, "Add: Effect").click();
  await pick(form, "Kind", "Trigger");
  await pick(form, "Affects", "One target");
  await pick(form, "How often", "Each encounter");
  await pick(form, "Only when", "Rifles");
  await pick(form, "Or when", "Pistols");
  await form.getByRole("checkbox", { name: "Rifles or Pistols" }).waitFor();
  await pick(form, "Unless", "Charge");
  await form.getByRole("checkbox", { name: "not Charge" }).click();
  await pick(form, "Unless", "Strength");
  await type(box(form, "Strength under 10"), "19");
  await button(form, "Add: Result").click();
  await form.getByLabel("Knocks prone").check();
  await textOf(form.locator(".bb-gist")).toMatch(
    /When you hit \(only: Rifles or Pistols, Strength under 19; One target; once an encounter\): knocked prone/,
  );

  await macro(gm, async () => {
    const feat = game.items.getName("New feat").toObject();
    await token("Scoundrel").actor.createEmbeddedDocuments("Item", [feat]);
  });
  await gm.dice({ 20: [19], 6: [1, 1, 1] });
  await acting(gm, "Scoundrel", "attack", { using: "Blaster pistol", at: "Officer" });
  await button(gm.lastCard(), "New feat").click();
  await expectState(gm, "Officer", { prone: true });
  await button(gm.lastCard(), "Undo").click();
  await expectState(gm, "Officer", { prone: false, hp: 35 });
});

test("a rifle that is made in the form has a rifle's ranges and is loaded, and typed ranges stay", async () => {
  const gm = await (await starterTable()).join("gm", { canvas: false });
  const form = await formOf(gm, "weapon");
  await pick(form, "Group", "Rifles");
  await stored(gm, "New weapon").toMatchObject({ range: { pointBlank: 30, long: 300 } });
  await form.locator("details").evaluateAll((all) => all.forEach((each) => (each.open = true)));
  await type(form.locator('[data-field="shots.max"]'), "20");
  await stored(gm, "New weapon").toMatchObject({ shots: { value: 20, max: 20 } });

  await type(form.locator('[data-field="range.long"]'), "0");
  await pick(form, "Group", "Pistols");
  await stored(gm, "New weapon").toMatchObject({
    group: "pistols",
    range: { pointBlank: 30, long: 0 },
  });
});
