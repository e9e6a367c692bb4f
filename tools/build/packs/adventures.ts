import * as v from "valibot";
import { within } from "../errors.ts";
import { MANIFEST, served } from "../project.ts";
import { RULESETS } from "../stored-types.ts";
import { type ActorDocument, buildActor } from "./actors.ts";
import { seatCrew } from "./crews.ts";
import { basics, type PackDocument, idOf } from "./documents.ts";
import { itemReference } from "./items.ts";
import { buildScene, sceneSchema } from "./scenes.ts";
import { addressOf, type Sources } from "./sources.ts";
import { partialSystem } from "./system-data.ts";

const OWNER = 3;

/** `heroes/jedi` is short for `{ from: heroes/jedi }`. */
const actorReference = v.pipe(
  v.unknown(),
  v.transform((given) => (typeof given === "string" ? { from: given } : given)),
  v.strictObject({
    from: v.string(),
    system: partialSystem,
    /** Besides its own. */
    items: v.optional(v.array(itemReference), []),
    /** For a vehicle of the heroes': who of the other actors has each seat, by its role or its gun's key. */
    crew: v.optional(v.record(v.string(), v.string())),
  }),
);

const adventureSchema = v.strictObject({
  name: v.string(),
  ruleset: v.string(),
  caption: v.string(),
  description: v.string(),
  /** Among its ruleset's fights. The first is the one that a new table opens with. */
  order: v.optional(v.number(), 0),
  actors: v.array(actorReference),
  scene: sceneSchema,
});

interface AdventureDocument extends PackDocument {
  img: string;
  sort: number;
  flags: object;
  caption: string;
  description: string;
  actors: ActorDocument[];
  scenes: object[];
}

/** Any player may pick up any hero, so that the fight needs no setting up. */
function readyToPlay(actor: ActorDocument): ActorDocument {
  return actor.prototypeToken.actorLink ? { ...actor, ownership: { default: OWNER } } : actor;
}

export function buildAdventure(sources: Sources, address: string): AdventureDocument {
  const source = sources.read(address, adventureSchema);
  const actors = new Map(
    source.actors.map(({ from, ...changes }) => [
      from,
      within(`actors: ${from}`, () => ({
        ...buildActor(sources, addressOf(source.ruleset, from), changes),
        // Importing replaces whatever has the same id, and must leave another fight's heroes alone.
        _id: idOf(`${address}/${from}`),
      })),
    ]),
  );
  for (const { from, crew } of source.actors)
    if (crew) within(`actors: ${from}`, () => seatCrew(actors, from, crew));
  for (const [from, actor] of actors) actors.set(from, readyToPlay(actor));

  return {
    ...basics(address),
    name: source.name,
    sort: 10 * RULESETS.findIndex(({ id }) => id === source.ruleset) + source.order,
    flags: { [MANIFEST.id]: { settings: { ruleset: source.ruleset } } },
    img: served(`assets/maps/${source.scene.map}.svg`),
    caption: `<p>${source.caption}</p>`,
    description: `<p>${source.description}</p>`,
    actors: [...actors.values()],
    scenes: [buildScene(`${address}/scene`, source.scene, actors)],
  };
}
