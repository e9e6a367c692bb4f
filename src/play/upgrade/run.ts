import { FORMAT, formatOf, worldFormat } from "../../data/migrations/migrate.ts";
import { notify, showProgress } from "../../host/say.ts";
import { SYSTEM_ID } from "../../host/system.ts";
import { text } from "../../rules/core/text.ts";
import { isReferee } from "../referee/tab.ts";
import { UPGRADING } from "./guard.ts";
import { deltaOf, upgradedToken } from "./tokens.ts";
import { readCard } from "../cards.ts";

type Pack = foundry.documents.collections.CompendiumCollection.Any;
type Stored = Actor.Implementation | Item.Implementation | ChatMessage.Implementation;

/** One write, or a few that belong together. Each can be made again without harm. */
type Job = { name: string; run(): Promise<unknown> };

/**
 * Saves everything in the world in the current format. It is migrated as it loads, so this only writes
 * that down. The world's format is set last, so an upgrade that was cut short starts over next time.
 */
export async function upgradeWorld(): Promise<void> {
  const from = worldFormat();
  if (from < FORMAT && !(await saveAll(from))) return;
  if (from <= FORMAT && game.settings.get(SYSTEM_ID, "format") !== FORMAT)
    await game.settings.set(SYSTEM_ID, "format", FORMAT);
}

async function saveAll(from: number): Promise<boolean> {
  const jobs = [
    ...[...game.actors, ...game.items, ...game.scenes, ...game.messages].flatMap((each) =>
      jobsFor(each, from),
    ),
    ...game.packs
      .filter(isWorldPack)
      .map((pack) => ({ name: pack.title, run: () => upgradePack(pack, from) })),
  ];
  const progress = showProgress(text("BB.Upgrade.progress"));
  const failed: string[] = [];
  for (const [done, job] of jobs.entries()) {
    // Another tab has taken over, and starts from the top.
    if (!isReferee()) return false;
    try {
      await job.run();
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
  return failed.length === 0;
}

function jobsFor(document: unknown, from: number): Job[] {
  if (document instanceof Scene)
    return document.tokens.map((token) => ({
      name: token.name,
      run: () => upgradeToken(token, from),
    }));
  if (document instanceof Actor.implementation)
    return [{ name: document.name, run: () => upgradeActor(document) }];
  if (document instanceof Item.implementation)
    return [{ name: document.name, run: () => save(document) }];
  return document instanceof ChatMessage.implementation && readCard(document)
    ? [{ name: document.uuid, run: () => save(document) }]
    : [];
}

async function save(document: Stored): Promise<void> {
  const { system } = document.toObject();
  if (formatOf(system) > FORMAT) return;
  // The type definitions cannot follow a document of any of three kinds.
  const saved: unknown = await Reflect.apply(Reflect.get(document, "update"), document, [
    { system },
    { ...UPGRADING },
  ]);
  if (!saved) throw new Error(`${document.uuid} was not saved.`);
}

async function upgradeActor(actor: Actor.Implementation): Promise<void> {
  await Promise.all([actor, ...actor.items].map(save));
}

async function upgradeToken(token: TokenDocument.Implementation, from: number): Promise<void> {
  await token.update(upgradedToken(token, from), { ...UPGRADING });
  const own = token.actorLink
    ? []
    : deltaOf(token).items.flatMap(({ _id }) => token.actor?.items.get(_id) ?? []);
  // One at a time, since each write is of the same delta.
  for (const item of own) await save(item);
}

function isWorldPack({ metadata, documentName }: Pack): boolean {
  return metadata.packageType === "world" && ["Actor", "Item", "Scene"].includes(documentName);
}

async function upgradePack(pack: Pack, from: number): Promise<void> {
  const { locked } = pack;
  await pack.configure({ locked: false });
  try {
    for (const document of await pack.getDocuments())
      for (const job of jobsFor(document, from)) await job.run();
  } finally {
    await pack.configure({ locked });
  }
}
