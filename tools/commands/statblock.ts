import { isUtf8 } from "node:buffer";
import { randomBytes } from "node:crypto";
import { readFile, stat, writeFile } from "node:fs/promises";
import { parse, join } from "node:path";
import { Command } from "commander";
import sanitizeHtml from "sanitize-html";
import * as v from "valibot";
import { FORMAT } from "../../src/data/migrations/migrate.ts";
import {
  actorSource,
  type Imported,
  LONGEST_JSON,
  readActors,
} from "../../src/importers/saga/index.ts";
import { Lookup } from "../../src/importers/saga/lookup.ts";
import { valuesOf } from "../../src/importers/saga/statblock/values.ts";
import { writeStatBlock } from "../../src/importers/saga/statblock/write.ts";
import { text, UserError } from "../../src/rules/core/text.ts";
import { saga } from "../../src/rules/saga/index.ts";
import { spaceOf } from "../../src/rules/saga/model/hulls.ts";
import { itemSchema } from "../../src/rules/saga/model/items.ts";
import { settingsSchema } from "../../src/rules/saga/model/settings.ts";
import { tokenFor } from "../build/packs/actors.ts";
import { basics, uuidOf } from "../build/packs/documents.ts";
import { buildItem } from "../build/packs/items.ts";
import { Sources } from "../build/packs/sources.ts";
import { MANIFEST, ROOT, served } from "../build/project.ts";
import { inEnglish } from "../build/words.ts";

interface Options {
  json?: boolean;
  out?: string;
}

/** The system's own compendiums, as an importer sees them in a new world. */
export function ownLookup(): Lookup {
  const sources = new Sources(join(ROOT, "packs"));
  const entries = MANIFEST.packs
    .filter(({ name, type }) => type === "Item" && /^saga-(?!fantasy)/.test(name))
    .flatMap(({ name }) => sources.addressesIn(name))
    .map((address) =>
      v.parse(itemSchema, { ...buildItem(sources, address), id: uuidOf("Item", address) }),
    );
  return new Lookup(
    { entries, settings: v.parse(settingsSchema, {}), newId: () => randomBytes(8).toString("hex") },
    inEnglish,
  );
}

async function readText(file: string): Promise<string> {
  if ((await stat(file)).size > LONGEST_JSON) throw new UserError("SAGA.Import.Problem.fileTooBig");
  const bytes = await readFile(file);
  if (!isUtf8(bytes)) throw new UserError("SAGA.Import.Problem.notUtf8");
  return new TextDecoder().decode(bytes);
}

function summary({ draft }: Imported, lookup: Lookup): string {
  const block = writeStatBlock(draft.name, draft, lookup.library.settings);
  const plain =
    draft.plain.length > 0
      ? [text("SAGA.Import.keptPlain", { names: draft.plain.join(", ") })]
      : [];
  const notes = [...plain.map(inEnglish), ...draft.warnings.map((each) => `! ${inEnglish(each)}`)];
  // A terminal would obey control characters in a name.
  return [block, ...(notes.length > 0 ? ["", ...notes] : [])]
    .join("\n")
    .replace(/(?!\n)\p{Cc}/gu, " ");
}

/** So that a later version knows which migrations the file needs. */
function stamped<T extends { system: object }>(document: T): T {
  return { ...document, system: { ...document.system, format: FORMAT } };
}

/** Import Data takes one actor, so each after the first gets a numbered file. */
async function writeActors(out: string, actors: Imported[]): Promise<void> {
  const { dir, name, ext } = parse(out);
  for (const [index, { draft }] of actors.entries()) {
    const side = spaceOf(draft.creature);
    const { items, ...actor } = actorSource(draft);
    const source = {
      ...stamped(actor),
      items: items.map(stamped),
      img: served(`icons/default/${draft.type}.svg`),
      effects: [],
      prototypeToken: {
        ...tokenFor(saga, draft.type),
        name: draft.name,
        width: side,
        height: side,
      },
      _stats: basics(draft.name)._stats,
    };
    await writeFile(
      index === 0 ? out : join(dir, `${name}-${index + 1}${ext}`),
      `${JSON.stringify(source, null, 2)}\n`,
    );
  }
}

async function run(file: string, { json, out }: Options, command: Command): Promise<void> {
  try {
    const input = await readText(file);
    const lookup = ownLookup();
    const actors = readActors(input, lookup, sanitizeHtml);
    if (out) await writeActors(out, actors);
    const values = (): object[] =>
      actors.map(({ draft, printed }) => ({
        ...valuesOf(draft, printed),
        warnings: draft.warnings.map(inEnglish),
      }));
    console.log(
      json
        ? JSON.stringify(actors.length > 1 ? values() : values()[0], null, 2)
        : actors.map((each) => summary(each, lookup)).join("\n\n"),
    );
  } catch (error) {
    if (error instanceof UserError) command.error(`${file}: ${inEnglish(error.reason)}`);
    if (error instanceof Error && "syscall" in error) command.error(error.message);
    throw error;
  }
}

export const statblockCommand = (): Command =>
  new Command("statblock")
    .description("read Saga Edition stat blocks, or an actor exported from the swse system")
    .argument("<file>")
    .option(
      "--json",
      "print the derived values and the warnings, as a list if there are several actors",
    )
    .option("--out <file>", "write the actor for Foundry's Import Data")
    .action(run);
