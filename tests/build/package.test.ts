import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { saga } from "../../src/rules/saga/index.ts";
import { buildSystem } from "../../tools/build/index.ts";
import { GUIDES } from "../../tools/build/packs/guides.ts";
import { filesUnder, readJson, ROOT } from "../../tools/build/project.ts";
import manifest from "../../system.json";
import template from "../../template.json";

const scratch = mkdtempSync(join(tmpdir(), "built-system-"));
const system = join(scratch, "system");
const packs = {};

const fileAt = (path) => join(system, path.replace("systems/blaster-blade/", ""));
const isBuilt = (path) => existsSync(fileAt(path));
const named = (documents, name) => documents.find((document) => document.name === name);

function everyDocument() {
  return Object.values(packs)
    .flat()
    .flatMap((entry) => [entry, ...(entry.actors ?? []), ...(entry.scenes ?? [])])
    .flatMap((document) => [document, ...(document.items ?? [])]);
}

beforeAll(async () => {
  await buildSystem(system);
  for (const { name, path } of manifest.packs) {
    await extractPack(join(system, path), join(scratch, name));
    packs[name] = filesUnder(join(scratch, name)).map(readJson);
  }
}, 60_000);

afterAll(() => rmSync(scratch, { recursive: true }));

describe("the built system", () => {
  test("has every file that its manifest lists, and no template.json", () => {
    const { esmodules, styles, languages, license, readme, changelog, background, media } =
      manifest;
    const paths = [...languages, ...manifest.packs].map(({ path }) => path);
    const listed = [
      ...esmodules,
      ...styles.map(({ src }) => src),
      ...paths,
      license,
      readme,
      changelog,
      background,
      media[0].thumbnail,
    ];
    expect(listed.filter((path) => !isBuilt(path))).toEqual([]);
    expect(isBuilt("template.json")).toBe(false);
  });

  test("carries its font, by a relative address, and what the licences ask for", () => {
    const font = "fonts/oxanium-latin-wght-normal.woff2";
    expect(readFileSync(join(system, "main.css"), "utf8")).toContain(`url(./${font})`);
    const owed = [font, "fonts/LICENSE.txt", "icons/CREDITS.md", "CREDITS.md", "THIRD-PARTY.md"];
    expect(owed.filter((path) => !isBuilt(path))).toEqual([]);
  });

  test("has an icon for each condition", () => {
    expect(saga.conditions.filter(({ icon }) => !isBuilt(icon))).toEqual([]);
  });

  test("is not written into a folder that holds other files", async () => {
    const folder = join(scratch, "occupied");
    mkdirSync(folder);
    writeFileSync(join(folder, "README.md"), "mine");
    await expect(buildSystem(folder)).rejects.toThrow("holds other files");
    expect(readFileSync(join(folder, "README.md"), "utf8")).toBe("mine");
  });
});

describe("the compiled packs", () => {
  test("hold one entry for each source file", () => {
    const sources = join(ROOT, "packs");
    const { guides, ...others } = packs;
    expect(guides).toHaveLength(GUIDES.length);
    expect(Object.keys(others).sort()).toEqual(readdirSync(sources).sort());
    for (const [name, entries] of Object.entries(others)) {
      expect(entries, name).toHaveLength(readdirSync(join(sources, name)).length);
    }
  });

  test("take their ids from pack and slug alone", () => {
    const hash = createHash("sha256").update("saga-weapons/blaster-pistol").digest("hex");
    expect(named(packs["saga-weapons"], "Blaster pistol")._id).toBe(hash.slice(0, 16));
  });

  test("give each document a valid id and the oldest Foundry version that we support", () => {
    for (const { name, _id, _stats } of everyDocument()) {
      expect(_id, name).toMatch(/^[a-zA-Z0-9]{16}$/);
      expect(_stats.coreVersion, name).toBe(manifest.compatibility.minimum);
    }
  });

  test("give each actor and item whole data, notes and an image", () => {
    const defaults = { ...template.Actor, ...template.Item };
    for (const { name, type, img, system } of everyDocument().filter(({ type }) => type)) {
      expect(Object.keys(system).sort(), name).toEqual(Object.keys(defaults[type]).sort());
      expect(system.notes, name).toMatch(/^<p>.+<\/p>$/);
      expect(isBuilt(img), img).toBe(true);
    }
  });

  test("share no actor between two starter fights", () => {
    const ids = packs["starter-fights"].flatMap(({ actors }) => actors.map(({ _id }) => _id));
    expect(new Set(ids).size).toBe(ids.length);
  });

  test("have guides whose links and pictures lead somewhere", () => {
    const html = packs.guides.flatMap(({ pages }) => pages.map(({ text }) => text.content)).join();
    const found = (pattern) => [...html.matchAll(pattern)].map(([, each]) => each);
    const [links, images] = [found(/@UUID\[[^\]]+\.(\w+)]/g), found(/<img src="([^"]+)"/g)];
    expect(Math.min(links.length, images.length)).toBeGreaterThan(3);
    expect(links.filter((id) => !packs.guides.some(({ _id }) => _id === id))).toEqual([]);
    expect(images.filter((path) => !isBuilt(path))).toEqual([]);
    expect(html).not.toMatch(/href="(?!http)|\[\[/);
  });

  test("link the heroes' tokens and not the opponents'", () => {
    expect(named(packs["saga-heroes"], "Jedi").prototypeToken).toMatchObject({
      actorLink: true,
      disposition: 1,
      sight: { enabled: true },
      bar1: { attribute: "hp" },
      bar2: { attribute: "shield" },
    });
    expect(named(packs["saga-opponents"], "Pit Beast").prototypeToken).toMatchObject({
      actorLink: false,
      disposition: -1,
      width: 2,
      height: 2,
    });
  });

  test("set up the hangar with a token for each fighter, on a map of the scene's size", () => {
    const { actors, scenes } = named(packs["starter-fights"], "Hangar ambush");
    const [{ tokens, walls, background, width, height }] = scenes;
    const actorOf = (token) => actors.find(({ _id }) => _id === token.actorId)?.name;

    expect(tokens.map(actorOf)).toEqual([
      ...["Soldier", "Scoundrel", "Jedi", "Scout Droid"],
      ...["Trooper", "Trooper", "Trooper", "Trooper", "Officer", "Guard Droid"],
    ]);
    expect(new Set([...tokens, ...walls].map(({ _id }) => _id)).size).toBe(
      tokens.length + walls.length,
    );
    expect(walls.filter(({ door }) => door).map(({ c }) => c)).toEqual([[1200, 100, 1200, 200]]);
    const map = readFileSync(fileAt(background.src), "utf8");
    expect(map).toContain(`width="${width}" height="${height}"`);
  });
});

test("start-up loads one script, without the builder, the importers, the odds or the self-test", () => {
  const [, file] = /^import "\.\/(chunks\/system-[\w-]+\.mjs)";\n$/.exec(
    readFileSync(join(system, "main.mjs"), "utf8"),
  );
  const script = readFileSync(join(system, file), "utf8");
  expect(script).not.toMatch(/\bfrom\s*["'`]\.\//);
  // So that it grows only on purpose. The aim is in docs/performance.md.
  expect(script.length).toBeLessThan(360_000);
  const { sources } = readJson(join(system, `${file}.map`));
  expect(sources).toContain("src/rules/d6/model.ts");
  expect(sources.filter((path) => /^src\/rules\/[\w-]+\/index\.ts$/.test(path))).toEqual([]);
  expect(
    sources.filter((path) => /importers\/|src\/odds\/|builder\/window|self-test\/run/.test(path)),
  ).toEqual([]);
});
