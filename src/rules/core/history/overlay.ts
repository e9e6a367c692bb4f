import { diff, same, setIn, valueAt } from "../changes.ts";
import { withCarrying } from "../crew-links.ts";
import type { Edit } from "../draft.ts";
import { type ActorData, editsBetween, repeatEdit, withEdit } from "../edits.ts";
import { type EncounterPatch, encounterRecord, patchEncounter } from "../encounter.ts";
import type { Ref } from "../intent.ts";
import { type Spot, spotOf } from "../place.ts";
import type { ActorState, Ruleset, World } from "../ruleset.ts";

/** Where a card was played, as that is today. An actor is the same everywhere, but not its place. */
export interface Site {
  scene: string | null;
  world: World;
}

type Stored = Pick<ActorData, "system" | "items">;

const derived = new WeakMap<Stored, object>();

/** The world as it was or would be, kept as what differs from today. It is never changed in place. */
export class Overlay {
  constructor(
    private readonly ruleset: Ruleset,
    private readonly actors = new Map<Ref, Stored>(),
    /** By scene and ref. */
    private readonly spots = new Map<string, Spot>(),
    private readonly clocks = new Map<string, EncounterPatch>(),
  ) {}

  world(site: Site): World {
    const { ruleset, actors, spots } = this;
    const { world, scene } = site;
    const encounter =
      world.encounter && patchEncounter(world.encounter, this.clocks.get(world.encounter.id) ?? {});
    const read = new Map<Ref, ActorState>();
    const actorState = (ref: Ref): ActorState => {
      const [today, stored] = [world.actor(ref), actors.get(ref)];
      if (!stored && !spots.has(`${scene} ${ref}`)) return today;
      const stats = stored
        ? (derived.get(stored) ?? ruleset.derive(stored.system, stored.items, world.settings))
        : today.stats;
      if (stored) derived.set(stored, stats);
      if (!read.has(ref)) read.set(ref, { ...today, ...this.#dataOf(site, ref), stats });
      return read.get(ref) ?? today;
    };
    return withCarrying(ruleset, { ...world, encounter, actor: actorState });
  }

  /** With these values set outright. An edit to what has been deleted is passed over. */
  with(site: Site, edits: Edit[]): Overlay {
    const result = this.#copy();
    for (const edit of edits) {
      const encounter = result.#clockAt(site, edit.actor);
      if (encounter) result.clocks.set(edit.actor, edit.changes.reduce(setIn, encounter));
      else if (site.world.has(edit.actor))
        result.#set(site, edit.actor, withEdit(result.#dataOf(site, edit.actor), edit));
    }
    return result;
  }

  /** With edits made that were worked out in another world. Otherwise, whoever they no longer fit. */
  repeating(site: Site, edits: Edit[]): Overlay | Ref {
    const result = this.#copy();
    for (const edit of edits) {
      const { actor, changes } = edit;
      const encounter = result.#clockAt(site, actor);
      if (encounter) {
        // An encounter's numbers are places and not amounts, so they cannot move by a difference.
        const fits = changes.every(({ path, before }) =>
          same(valueAt(encounter, path) ?? before, before),
        );
        if (!fits) return actor;
        result.clocks.set(actor, changes.reduce(setIn, encounter));
      } else if (site.world.has(actor)) {
        const before = result.#dataOf(site, actor);
        const after = repeatEdit(before, edit, "result");
        const sound = (data: ActorData): boolean => this.ruleset.isReachable(data.system);
        if (!after || (sound(before) && !sound(after))) return actor;
        result.#set(site, actor, after);
      }
    }
    return result;
  }

  /** What it takes to get from here to the other, for these actors and encounters. */
  editsTo(other: Overlay, site: Site, refs: Iterable<Ref>): Edit[] {
    return [...new Set(refs)].flatMap((ref) => {
      const encounter = this.#clockAt(site, ref);
      if (encounter) {
        const changes = diff(encounter, other.#clockAt(site, ref));
        return changes.length > 0 ? [{ actor: ref, item: null, changes }] : [];
      }
      if (!site.world.has(ref)) return [];
      return editsBetween(ref, this.#dataOf(site, ref), other.#dataOf(site, ref));
    });
  }

  #clockAt({ world: { encounter } }: Site, id: string): EncounterPatch | undefined {
    return encounter?.id === id ? (this.clocks.get(id) ?? encounterRecord(encounter)) : undefined;
  }

  #dataOf({ world, scene }: Site, ref: Ref): ActorData {
    const today = world.actor(ref);
    const { system, items } = this.actors.get(ref) ?? today;
    const space = today.space && { ...today.space, ...this.spots.get(`${scene} ${ref}`) };
    return { system, items, space };
  }

  #set(site: Site, ref: Ref, { system, items, space }: ActorData): void {
    const before = this.#dataOf(site, ref);
    if (system !== before.system || items !== before.items) this.actors.set(ref, { system, items });
    if (space && !same(space, before.space)) this.spots.set(`${site.scene} ${ref}`, spotOf(space));
  }

  #copy(): Overlay {
    const { ruleset, actors, spots, clocks } = this;
    return new Overlay(ruleset, new Map(actors), new Map(spots), new Map(clocks));
  }
}
