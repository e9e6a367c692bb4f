import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type * as v from "valibot";
import { parse as parseYaml } from "yaml";
import { BuildError, parse } from "../errors.ts";

/** The folder of pack sources. An entry's address in it is `<pack>/<slug>`. */
export class Sources {
  /** Actors name the same few items over and over. */
  private readonly parsed = new Map<string, unknown>();

  constructor(private readonly folder: string) {}

  addressesIn(pack: string): string[] {
    const files = readdirSync(join(this.folder, pack)).filter((file) => file.endsWith(".yaml"));
    return files.sort().map((file) => `${pack}/${basename(file, ".yaml")}`);
  }

  read<T>(address: string, schema: v.GenericSchema<unknown, T>): T {
    if (!this.parsed.has(address)) {
      const file = join(this.folder, `${address}.yaml`);
      if (!existsSync(file)) throw new BuildError(`there is no ${placeOf(address)}`);
      this.parsed.set(address, parseYaml(readFileSync(file, "utf8")));
    }
    return parse(schema, this.parsed.get(address));
  }
}

export function placeOf(address: string): string {
  return `packs/${address}.yaml`;
}

/** A reference leaves out its ruleset: in Saga, `weapons/knife` means `saga-weapons/knife`. */
export function addressOf(ruleset: string, reference: string): string {
  return `${ruleset}-${reference}`;
}
