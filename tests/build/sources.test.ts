import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parse, stringify } from "yaml";
import { drawArt } from "../../tools/build/art.ts";
import { checkImagePaths } from "../../tools/build/images.ts";
import { readPacks } from "../../tools/build/packs/index.ts";
import { MANIFEST, ROOT } from "../../tools/build/project.ts";
import { RULESETS } from "../../tools/build/stored-types.ts";

const weapon = { name: "Test", type: "weapon", icon: "ray-gun" };
const npc = { name: "Test", type: "npc", token: "thug" };

const ART = drawArt();

/** Reads, as the build does, sources that hold this entry and two real weapons for it to name. */
function readWith(pack, entry) {
  const folder = mkdtempSync(join(tmpdir(), "pack-sources-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const { name } of MANIFEST.packs) mkdirSync(join(folder, name));
  for (const file of ["saga-weapons/knife.yaml", "saga-weapons/blaster-rifle.yaml"]) {
    cpSync(join(ROOT, "packs", file), join(folder, file));
  }
  writeFileSync(join(folder, pack, "test.yaml"), stringify(entry));

  const packs = readPacks(folder);
  checkImagePaths(ART, packs);
  return packs.flatMap(({ entries }) => entries).find(({ place }) => place.endsWith("/test.yaml"));
}

test.each([
  [{ colour: "red" }, "colour: unknown key"],
  [{ type: "starship" }, 'type: "starship" is no Item type'],
  [{ icon: "no-such-glyph" }, "the build makes no icons/no-such-glyph.svg"],
  [{ system: { range: { lnog: 5 } } }, "system.range.lnog: unknown key"],
  [{ system: { effects: [{ amount: 1 }] } }, "system.effects.0.amount: unknown key"],
  [{ system: { group: "cannons" } }, "system.group: Invalid type"],
  [{ system: { damage: "lots" } }, 'system.damage: "lots" is not dice'],
])("a weapon with %j fails the build", (mistake, message) => {
  expect(() => readWith("saga-weapons", { ...weapon, ...mistake })).toThrow(
    `packs/saga-weapons/test.yaml: ${message}`,
  );
});

test.each([
  [{ items: ["weapons/spoon"] }, "items: weapons/spoon: there is no packs/saga-weapons/spoon.yaml"],
  [
    { items: [{ from: "weapons/knife", system: { sharp: true } }] },
    "items: weapons/knife: system.sharp: unknown key",
  ],
  [{ system: { hp: { value: 11 } } }, "system: play cannot reach this state"],
])("an actor with %j fails the build", (mistake, message) => {
  expect(() => readWith("saga-opponents", { ...npc, ...mistake })).toThrow(
    `packs/saga-opponents/test.yaml: ${message}`,
  );
});

test.each([
  ["icons/status/corroded.svg", "sw5e condition corroded"],
  ["icons/default/swurpgPower.svg", "type swurpgPower"],
])("the build fails without %s", (path, place) => {
  const art = drawArt();
  art.delete(path);
  expect(() => checkImagePaths(art, [])).toThrow(`${place}: the build makes no ${path}.`);
});

test.each(RULESETS)("no two conditions of $id look alike on a token", ({ conditions }) => {
  const art = drawArt();
  const pictures = conditions.map(({ icon }) => art.get(icon));
  expect(conditions.filter((_, index) => pictures.indexOf(pictures[index]) < index)).toEqual([]);
});

test("an override changes one copy of an item, and only the fields that it names", () => {
  const sawnOff = { from: "weapons/blaster-rifle", name: "Short", system: { range: { long: 0 } } };
  const items = [sawnOff, "weapons/blaster-rifle"];
  const [changed, plain] = readWith("saga-opponents", { ...npc, items }).document.items;

  expect(changed).toMatchObject({
    name: "Short",
    system: { damage: "3d8", range: { pointBlank: 30, long: 0 } },
  });
  expect(plain).toMatchObject({ name: "Blaster rifle", system: { range: { long: 300 } } });
  expect(changed._id).not.toBe(plain._id);
});

test("every listed glyph is used, and its artist credited", () => {
  const read = (file) => readFileSync(join(ROOT, file), "utf8");
  const { glyphs, roles, tokens } = parse(read("assets/icons.yaml"));
  const inPacks = JSON.stringify(readPacks(join(ROOT, "packs")));
  const inList = [...Object.values(roles), ...Object.values(tokens).map(({ glyph }) => glyph)];

  const unused = Object.keys(glyphs).filter(
    (name) => !inList.includes(name) && !inPacks.includes(`icons/${name}.svg`),
  );
  expect(unused).toEqual([]);
  expect(Object.values(glyphs).filter((artist) => !read("CREDITS.md").includes(artist))).toEqual(
    [],
  );
});
