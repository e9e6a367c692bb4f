import * as v from "valibot";
import { ActorModel } from "../../data/actor-model.ts";
import { isChosen, isOfferedPack } from "../../data/chosen-ruleset.ts";
import { rulesOf } from "../../data/loading.ts";
import { isActor } from "../../host/documents.ts";
import { localize } from "../../host/localize.ts";
import { SYSTEM_ID } from "../../host/system.ts";
import { modelOf } from "../../play/actors.ts";
import type { Rating } from "../../rules/core/party/rules.ts";
import { isOwn, type Pack } from "../catalog/sources.ts";
import { byName } from "../sorting.ts";

export interface Opponent extends Rating {
  uuid: string;
  name: string;
  img: string;
  /** Blank for the system's own. */
  source: string;
}

/** The build writes each of our own opponents' rating into its flags, so that the index has it. */
const entrySchema = v.object({
  uuid: v.string(),
  name: v.string(),
  img: v.nullish(v.string(), ""),
  flags: v.object({
    [SYSTEM_ID]: v.object({
      rating: v.object({ kind: v.string(), challenge: v.nullable(v.number()) }),
    }),
  }),
});

function actorPacks(): Pack[] {
  return game.packs.filter(
    (pack) => pack.documentName === "Actor" && isOfferedPack(pack.collection),
  );
}

/** Compendiums from elsewhere. Their entries have to be loaded to be rated, so each is read only when picked. */
export function otherPacks(): Pack[] {
  return actorPacks().filter((pack) => !isOwn(pack));
}

/** The opponents of one of the `otherPacks` or, with none named, the system's own and the world's. */
export async function listOpponents(source: string): Promise<Opponent[]> {
  const other = otherPacks().find(({ collection }) => collection === source);
  if (other)
    return (await other.getDocuments()).flatMap((each) => rated(each, other.title)).sort(byName);

  const own = (await Promise.all(actorPacks().filter(isOwn).map(listIndex))).flat();
  // What placing one has imported is listed once, as the copy that would be placed again.
  const world = game.actors.contents;
  const imported = ({ uuid, name }: Opponent): boolean =>
    world.some((actor) => actor._stats.compendiumSource === uuid && actor.name === name);
  return [
    ...own.filter((each) => !imported(each)),
    ...world.flatMap((actor) => rated(actor, localize("BB.Catalog.world"))),
  ].sort(byName);
}

async function listIndex(pack: Pack): Promise<Opponent[]> {
  // The type definitions know only the fields that every actor has.
  const options: object = { fields: [`flags.${SYSTEM_ID}.rating`] };
  return (await pack.getIndex(options)).contents.flatMap((entry) => {
    const read = v.safeParse(entrySchema, entry);
    if (!read.success) return [];
    const { flags, ...rest } = read.output;
    return { ...rest, ...flags[SYSTEM_ID].rating, source: "" };
  });
}

function rated(document: unknown, source: string): Opponent[] {
  if (!isActor(document) || !(document.system instanceof ActorModel)) return [];
  const { uuid, name, img, type, hasPlayerOwner } = document;
  const { ruleset, stored, stats } = modelOf(document);
  const { hero, inanimate } = ruleset.actorTypes[type] ?? {};
  if (!isChosen(ruleset) || hero || inanimate || hasPlayerOwner) return [];
  return [
    {
      uuid,
      name,
      img: img ?? "",
      source,
      ...rulesOf(ruleset).party.rate({ system: stored, stats }),
    },
  ];
}
