import * as v from "valibot";
import { within } from "../errors.ts";
import { MANIFEST, served } from "../project.ts";
import { RULESETS } from "../stored-types.ts";
import { buildActor, type ActorDocument } from "./actors.ts";
import { basics, type PackDocument } from "./documents.ts";
import { buildScene, sceneSchema } from "./scenes.ts";
import { addressOf, type Sources } from "./sources.ts";

const OWNER = 3;

const adventureSchema = v.strictObject({
  name: v.string(),
  ruleset: v.string(),
  caption: v.string(),
  description: v.string(),
  actors: v.array(v.string()),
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
    source.actors.map((reference) => [
      reference,
      within(`actors: ${reference}`, () =>
        readyToPlay(buildActor(sources, addressOf(source.ruleset, reference))),
      ),
    ]),
  );
  return {
    ...basics(address),
    name: source.name,
    sort: RULESETS.findIndex(({ id }) => id === source.ruleset),
    flags: { [MANIFEST.id]: { settings: { ruleset: source.ruleset } } },
    img: served(`assets/maps/${source.scene.map}.svg`),
    caption: `<p>${source.caption}</p>`,
    description: `<p>${source.description}</p>`,
    actors: [...actors.values()],
    scenes: [buildScene(`${address}/scene`, source.scene, actors)],
  };
}
