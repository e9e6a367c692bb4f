import { join } from "node:path";
import { format } from "prettier";
import * as v from "valibot";
import { type Automation, automationOf, needsCode } from "../../src/rules/saga/model/automation.ts";
import { itemSchema } from "../../src/rules/saga/model/items.ts";
import { buildItem } from "./packs/items.ts";
import { Sources } from "./packs/sources.ts";
import { ROOT } from "./project.ts";

export const AUTOMATION_PAGE = join(ROOT, "docs", "automation.md");

const HEADINGS = {
  species: "Species",
  droids: "Droids",
  classes: "Classes",
  feats: "Feats",
  talents: "Talents",
  powers: "Force powers",
  techniques: "Force techniques",
  secrets: "Force secrets",
};

const GEAR = ["weapons", "vehicle-weapons", "armor", "equipment", "hazards", "trees"];

const MARKS: Record<Automation, string> = {
  automatic: "Automatic",
  partly: "Partly",
  reminder: "Reminder",
};

const INTRODUCTION = `# What Saga's entries do by themselves

The sheet gives each entry one of three marks, which follows from what the entry holds.

- **Automatic**: the system applies it, by itself or from a button, a switch or an offer.
- **Partly**: the system applies some of it, and the rest is up to you.
- **Reminder**: the system applies none of it. You can post it to chat.

\`npm run automation\` writes this page from the compendiums' sources.`;

interface Listed {
  /** Such as `feats/dodge`. */
  address: string;
  name: string;
  type: string;
  automation: Automation;
  needsCode: boolean;
  reminder: string;
}

/** Each pack whose entries give a character abilities, with how far those are automated. */
export function automationByPack(): { heading: string; entries: Listed[] }[] {
  const sources = new Sources(join(ROOT, "packs"));
  return Object.entries(HEADINGS).map(([pack, heading]) => ({
    heading,
    entries: sources.addressesIn(`saga-${pack}`).map((address) => listed(sources, address)),
  }));
}

/** Every Saga item, for other programs. `handler` says that it depends on code written for it. */
export function automationList(): {
  type: string;
  name: string;
  mark: Automation;
  handler: boolean;
}[] {
  const sources = new Sources(join(ROOT, "packs"));
  return [...Object.keys(HEADINGS), ...GEAR]
    .flatMap((pack) => sources.addressesIn(`saga-${pack}`))
    .map((address) => listed(sources, address))
    .map(({ type, name, automation, needsCode }) => ({
      type,
      name,
      mark: automation,
      handler: needsCode,
    }));
}

function listed(sources: Sources, address: string): Listed {
  const { _id: id, type, name, img, system } = buildItem(sources, address);
  const item = v.parse(itemSchema, { id, type, name, img, system });
  return {
    address: address.replace("saga-", ""),
    name,
    type,
    automation: automationOf(item),
    needsCode: needsCode(item),
    reminder: "reminder" in item.system ? item.system.reminder : "",
  };
}

export function automationPage(): Promise<string> {
  const sections = automationByPack().map(({ heading, entries }) => section(heading, entries));
  return format([INTRODUCTION, ...sections].join("\n\n"), { parser: "markdown" });
}

function section(heading: string, entries: Listed[]): string {
  const sorted = entries.toSorted((a, b) => a.name.localeCompare(b.name, "en"));
  const names = sorted
    .filter(({ automation }) => automation === "automatic")
    .map(({ name }) => name);
  const rows = sorted
    .filter(({ automation }) => automation !== "automatic")
    .map(({ name, automation, reminder }) => `| ${name} | ${MARKS[automation]} | ${reminder} |`);
  return [
    `## ${heading}`,
    names.length > 0
      ? `**${MARKS.automatic} (${names.length} of ${entries.length}):** ${names.join(", ")}.`
      : "",
    rows.length > 0 ? ["| Entry | Mark | Left to you |", "| - | - | - |", ...rows].join("\n") : "",
  ].join("\n\n");
}
