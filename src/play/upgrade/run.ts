import { FORMAT, formatOf } from "../../data/migrations/migrate.ts";
import { isActor, isItem, writeAll } from "../../host/documents.ts";
import { localize, notify, showProgress } from "../../host/localize.ts";
import { SYSTEM_ID } from "../../host/system.ts";
import { valueAt } from "../../rules/core/changes.ts";
import { text } from "../../rules/core/text.ts";
import { readCard } from "../cards.ts";
import { UPGRADING, worldFormat } from "../format-guard.ts";
import { isReferee } from "../referee/tab.ts";
import { followVision } from "../tokens.ts";
import { deltaOf, upgradedToken } from "./tokens.ts";

type Pack = foundry.documents.collections.CompendiumCollection.Any;
type Stored = Actor.Implementation | Item.Implementation | ChatMessage.Implementation;

const CARDS_AT_ONCE = 100;

/** The names of what a migration could not convert. It is kept as it was. */
type Kept = string[];

/** One write, or a few that belong together. Each can be made again without harm. */
type Job = { name: string; run(): Promise<Kept> };

/**
 * Saves everything in the world in the current format. It is migrated as it loads, so this only writes
 * that down. The world's format is set last, so an upgrade that was cut short starts over next time.
 */
export async function upgradeWorld(): Promise<void> {
  const from = worldFormat();
  if (!game.user.can("SETTINGS_MODIFY")) {
    if (from < FORMAT) notify("error", text("BB.Upgrade.notAllowed"));
    return;
  }
  if (from < FORMAT && !(await saveAll(from))) return;
  // Format 1 had a switch where there is now a choice of three.
  if (from === 1 && game.settings.get(SYSTEM_ID, "blockIllegal"))
    await game.settings.set(SYSTEM_ID, "ruleBreaking", "block");
  if (from <= FORMAT && game.settings.get(SYSTEM_ID, "format") !== FORMAT)
    await game.settings.set(SYSTEM_ID, "format", FORMAT);
}

async function saveAll(from: number): Promise<boolean> {
  const jobs = [
    ...jobsFor([...game.actors, ...game.items, ...game.scenes], from),
    ...cardJobs(),
    ...game.packs
      .filter(isWorldPack)
      .map((pack) => ({ name: pack.title, run: () => upgradePack(pack, from) })),
  ];
  const progress = showProgress(text("BB.Upgrade.progress"));
  const failed: string[] = [];
  const kept: Kept = [];
  for (const [done, job] of jobs.entries()) {
    // Another tab has taken over, and starts from the top.
    if (!isReferee()) return false;
    try {
      kept.push(...(await job.run()));
    } catch (error) {
      console.error(error);
      failed.push(job.name);
    }
    progress((done + 1) / jobs.length);
  }
  progress(1);
  notify(
    failed.length > 0 ? "error" : "info",
    text(failed.length > 0 ? "BB.Upgrade.failed" : "BB.Upgrade.done", { names: failed.join(", ") }),
  );
  if (kept.length > 0) notify("error", text("BB.Upgrade.kept", { names: kept.join(", ") }));
  return failed.length === 0;
}

function jobsFor(documents: unknown[], from: number): Job[] {
  const scenes = documents.filter((each) => each instanceof Scene);
  const actors = documents.filter(isActor);
  const items = documents.filter(isItem);
  return [
    ...actors.map((actor) => ({ name: actor.name, run: () => upgradeActor(actor) })),
    ...items.map((item) => ({ name: item.name, run: () => save([item]) })),
    ...scenes.flatMap(({ tokens }) =>
      tokens.map((token) => ({ name: token.name, run: () => upgradeToken(token, from) })),
    ),
  ];
}

function cardJobs(): Job[] {
  const cards = game.messages.filter((each) => readCard(each) !== null);
  const jobs: Job[] = [];
  while (cards.length > 0) {
    const some = cards.splice(0, CARDS_AT_ONCE);
    jobs.push({ name: localize("BB.Upgrade.cards"), run: () => save(some) });
  }
  return jobs;
}

/** Saves documents of one kind and one home in one write. */
async function save(documents: Stored[]): Promise<Kept> {
  const kept = documents
    .filter((each) => formatOf(each._source.system) < FORMAT)
    .map((each) => each.name ?? each.uuid);
  const [first] = documents;
  const updates = documents
    .map((each) => ({ _id: each.id, system: valueAt(each.toObject(), ["system"]) }))
    .filter(({ system }) => formatOf(system) === FORMAT);
  if (!first || updates.length === 0) return kept;
  const { constructor: kind, parent, pack } = first;
  const saved = await writeAll(kind, "updateDocuments", updates, { ...UPGRADING, parent, pack });
  if (saved.length < updates.length)
    throw new Error(`${first.uuid}, or one beside it, was not saved.`);
  return kept;
}

async function upgradeActor(actor: Actor.Implementation): Promise<Kept> {
  return [...(await save([actor])), ...(await save(actor.items.contents))];
}

async function upgradeToken(token: TokenDocument.Implementation, from: number): Promise<Kept> {
  if (!(await token.update(upgradedToken(token, from), { ...UPGRADING })))
    throw new Error(`${token.uuid} was not saved.`);
  await followVision(token, { ...UPGRADING });
  if (token.actorLink) return [];
  const kept = await save(
    deltaOf(token).items.flatMap(({ _id }) => token.actor?.items.get(_id) ?? []),
  );
  return (token.getFlag(SYSTEM_ID, "format") ?? from) < FORMAT ? [token.name, ...kept] : kept;
}

function isWorldPack({ metadata, documentName }: Pack): boolean {
  return metadata.packageType === "world" && ["Actor", "Item", "Scene"].includes(documentName);
}

async function upgradePack(pack: Pack, from: number): Promise<Kept> {
  const { locked } = pack;
  await pack.configure({ locked: false });
  try {
    const kept: Kept = [];
    for (const job of jobsFor(await pack.getDocuments(), from)) kept.push(...(await job.run()));
    return kept;
  } finally {
    await pack.configure({ locked });
  }
}
