import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { version } from "../../system.json";
import { checkVersion, releaseAddresses, writeRelease } from "../../tools/build/release.ts";
import { contentsOf, folderOf } from "./folders.ts";

const ZIP = `blaster-blade-${version}.zip`;

test("a release is a manifest and a zip with the same manifest at its root", async () => {
  const files = {
    "system.json": JSON.stringify({ id: "blaster-blade", socket: true }),
    "main.mjs": "code",
    "packs/feats/CURRENT": "feats",
    "packs/feats/000003.log": "records",
    "packs/feats/LOCK": "",
  };
  const [built, out] = [folderOf(files), folderOf()];
  await writeRelease(built, out, releaseAddresses("https://example.com/games/"));

  expect(readdirSync(out).sort()).toEqual([ZIP, "system.json"]);
  const manifest = readFileSync(join(out, "system.json"), "utf8");
  expect(JSON.parse(manifest)).toEqual({
    id: "blaster-blade",
    socket: true,
    url: "https://example.com/games",
    manifest: "https://example.com/games/system.json",
    download: `https://example.com/games/${ZIP}`,
  });
  const zipped = Object.entries(unzipSync(readFileSync(join(out, ZIP))));
  expect(Object.fromEntries(zipped.map(([name, bytes]) => [name, strFromU8(bytes)]))).toEqual({
    "system.json": manifest,
    "main.mjs": "code",
    "packs/feats/CURRENT": "feats",
    "packs/feats/000003.log": "records",
  });
  expect(contentsOf(built)).toEqual(files);
});

test("the manifest can have a lasting address, apart from this version's zip", () => {
  expect(releaseAddresses("https://example.com/v1", "https://example.com/latest")).toEqual({
    url: "https://example.com/latest",
    manifest: "https://example.com/latest/system.json",
    download: `https://example.com/v1/${ZIP}`,
  });
});

test("a release on a code host links to its repository and its issues", () => {
  expect(releaseAddresses("https://example.com/us/game/releases/download/v1")).toMatchObject({
    url: "https://example.com/us/game",
    bugs: "https://example.com/us/game/issues",
  });
});

test.each([
  [undefined, "Say where it will be published"],
  ["", "Say where it will be published"],
  ["example.com/games", "not a plain http or https address"],
  ["https:example.com", "not a plain http or https address"],
  ["ftp://example.com/games", "not a plain http or https address"],
  ["https://example.com/my games", "not a plain http or https address"],
  ["https://example.com/games?page=2", "not a plain http or https address"],
  ["https://example.com/games#top", "not a plain http or https address"],
  ["https://name:word@example.com/games", "not a plain http or https address"],
  ["https://example.com/games/system.json", "names a file"],
])("the base address %j is refused", (base, message) => {
  expect(() => releaseAddresses(base)).toThrow(message);
});

test("a tag must be the version, after a v", () => {
  expect(() => checkVersion(`v${version}`)).not.toThrow();
  for (const tag of ["v99.0.0", `v${version}-beta`, version, ""]) {
    expect(() => checkVersion(tag)).toThrow(`It must be v${version}.`);
  }
});
