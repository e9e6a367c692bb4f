/** A release is a manifest and a zip, each saying where both are published. */
import { readFileSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import { zipSync } from "fflate";
import * as v from "valibot";
import { BuildError, parse } from "./errors.ts";
import { filesUnder, MANIFEST, PACKAGE, readJson, write } from "./project.ts";

const ZIP = `${MANIFEST.id}-${MANIFEST.version}.zip`;
const EXAMPLE = "https://example.com/blaster-blade";

/** LevelDB makes these afresh whenever it opens a pack. */
const LEFT_OUT = ["LOCK", "LOG", "LOG.old"];

export interface Addresses {
  manifest: string;
  download: string;
  /** The project's page, and where to report a fault, if the release is on a code host. */
  url: string;
  bugs?: string;
}

function folderAddress(text: string): string {
  const url = URL.parse(text);
  // Foundry shows the address to everyone, and a file's name cannot follow a query.
  const isPlain = url && url.href === `${url.origin}${url.pathname}` && !/\s/.test(text);
  if (!isPlain || !/^https?:\/\//i.test(text)) {
    throw new BuildError(`"${text}" is not a plain http or https address, such as ${EXAMPLE}`);
  }
  if (/\.(json|zip)$/.test(url.pathname)) {
    throw new BuildError(`"${text}" names a file. Give the address of the folder that holds it.`);
  }
  return url.href.replace(/\/+$/, "");
}

/** Foundry looks for updates at `latest`, so that address must outlive this version. */
export function releaseAddresses(base?: string, latest?: string): Addresses {
  if (!base) {
    throw new BuildError(`Say where it will be published, as in: npm run release -- ${EXAMPLE}`);
  }
  const [, repository] = /^(.+?\/\/.+?\/.+?)\/releases\//.exec(`${folderAddress(base)}/`) ?? [];
  return {
    url: repository ?? folderAddress(latest ?? base),
    ...(repository && { bugs: `${repository}/issues` }),
    download: `${folderAddress(base)}/${ZIP}`,
    manifest: `${folderAddress(latest ?? base)}/system.json`,
  };
}

export function checkVersion(tag?: string): void {
  const { version } = MANIFEST;
  if (PACKAGE.version !== version) {
    throw new BuildError(`system.json is at ${version}, but package.json at ${PACKAGE.version}.`);
  }
  if (tag !== undefined && tag !== `v${version}`) {
    throw new BuildError(`The tag "${tag}" does not match the version. It must be v${version}.`);
  }
}

/** Writes the release of a built system to `out`, and gives the paths of its two files. */
export async function writeRelease(
  built: string,
  out: string,
  addresses: Addresses,
): Promise<string[]> {
  const fields = parse(v.record(v.string(), v.unknown()), readJson(join(built, "system.json")));
  const manifest = Buffer.from(`${JSON.stringify({ ...fields, ...addresses }, null, 2)}\n`);
  const files = filesUnder(built)
    .filter((file) => !LEFT_OUT.includes(basename(file)))
    .sort()
    .map((file): [string, Buffer] => [
      relative(built, file).replaceAll(sep, "/"),
      readFileSync(file),
    ]);
  await write(join(out, ZIP), zipSync({ ...Object.fromEntries(files), "system.json": manifest }));
  await write(join(out, "system.json"), manifest);
  return [join(out, ZIP), join(out, "system.json")];
}
