import * as v from "valibot";
import { Paths, shortRef } from "../../rules/core/paths.ts";

// Format 1 named a step after all those that led to it, and a section after its place on the card.

const steps = v.array(v.looseObject({ type: v.string() }));
const entrySchema = v.looseObject({
  path: v.string(),
  section: v.string(),
  offer: v.optional(v.looseObject({ kind: v.string() })),
  branches: v.optional(
    v.array(
      v.looseObject({
        path: v.string(),
        about: v.nullable(v.looseObject({ ref: v.string() })),
        steps,
      }),
    ),
  ),
});
const change = v.object({ path: v.array(v.string()), before: v.unknown(), after: v.unknown() });
const receiptSchema = v.object({
  actor: v.string(),
  item: v.nullable(v.string()),
  changes: v.array(change),
  undone: v.boolean(),
});
const actSchema = v.looseObject({
  intent: v.looseObject({ targets: v.array(v.looseObject({ ref: v.string() })) }),
  status: v.string(),
  rolls: v.array(v.object({ key: v.string(), faces: v.array(v.number()) })),
  answers: v.array(v.looseObject({ path: v.string() })),
  log: v.array(entrySchema),
  receipts: v.array(receiptSchema),
});
type OldAct = v.InferOutput<typeof actSchema>;
type OldReceipt = v.InferOutput<typeof receiptSchema>;

export function convertCard(system: Record<string, unknown>): void {
  if ("acts" in system) system.acts = v.parse(v.array(actSchema), system.acts).map(convertAct);
}

function convertAct(act: OldAct): object {
  const { intent, status, heading, attempt, problem } = act;
  const { log, renamed } = convertLog(act.log);
  const kindAt = (path: string): string =>
    act.log.find((entry) => entry.path === path)?.offer?.kind ?? "";
  // An answer that the referee had yet to act on is left for it to do.
  const isFresh = (path: string): boolean =>
    status === "answered" && !act.log.some((entry) => entry.path.startsWith(`${path}/`));
  const receipts = netReceipts(act.receipts.filter(({ undone }) => !undone));
  const hasRun = status !== "pending" && status !== "undone";
  return {
    intent,
    heading,
    attempt,
    ...(problem !== undefined && { problem }),
    status: status === "answered" ? "waiting" : status === "undoing" ? "applied" : status,
    log,
    rolls: act.rolls.map(({ key, faces }) => ({ key: convertKey(key, renamed, act), faces })),
    answers: act.answers.map((answer) => ({
      ...answer,
      path: renamed.get(answer.path) ?? answer.path,
      kind: kindAt(answer.path),
      run: Number(isFresh(answer.path)),
    })),
    // Of runs with the same order, the older card's comes first.
    runs: hasRun ? [{ order: 0, receipts }] : [],
  };
}

/** A log lists its steps in the order that they ran, which is the order that they are named in. */
function convertLog(old: OldAct["log"]): { log: object[]; renamed: Map<string, string> } {
  const sections = new Map([["", new Paths("")]]);
  const renamed = new Map<string, string>();
  const log = old.map(({ section, ...entry }) => {
    const paths = sections.get(section);
    if (!paths) throw new Error(`A card has no section "${section}".`);
    const type = entry.path.replace(/^.*\//, "").replace(/\d+$/, "");
    const path = entry.path && paths.step(type);
    renamed.set(entry.path, path);
    const branches = entry.branches?.map((branch) => {
      const name = paths.branch(type, branch.about?.ref ?? null);
      sections.set(branch.path, new Paths(name));
      return { ...branch, path: name };
    });
    return { ...entry, path, ...(branches && { branches }) };
  });
  return { log, renamed };
}

function convertKey(key: string, renamed: Map<string, string>, { intent }: OldAct): string {
  const [path = "", ...rest] = key.split(":");
  const id = rest
    .join(":")
    .replace(/^(victim|resistance)(\d+)-/, (_, name: string, index: string) => {
      return `${name}-${shortRef(intent.targets[Number(index)]?.ref ?? "")}-`;
    });
  return `${renamed.get(path) ?? path}:${id}`;
}

/** One receipt for each document, from each value's first state to its last. */
function netReceipts(receipts: OldReceipt[]): object[] {
  const documents = new Map<string, Omit<OldReceipt, "undone">>();
  for (const { actor, item, changes } of receipts) {
    const net = documents.get(`${actor} ${item}`) ?? { actor, item, changes: [] };
    documents.set(`${actor} ${item}`, net);
    for (const { path, before, after } of changes) {
      const earlier = net.changes.find((each) => each.path.join() === path.join());
      if (earlier) earlier.after = after;
      else net.changes.push({ path, before, after });
    }
  }
  return [...documents.values()];
}
