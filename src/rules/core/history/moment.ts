import * as v from "valibot";
import { type Bonus, bonusSchema, type UnderEffects } from "../bonuses.ts";
import { diff } from "../changes.ts";
import type { Edit } from "../draft.ts";
import type { Ref } from "../intent.ts";
import { PLACE, placeSchema, spotOf } from "../place.ts";
import { isRecord } from "../records.ts";
import type { ItemState, Ruleset, World } from "../ruleset.ts";

/**
 * How things stood for those in an action. Receipts tell what cards have changed since. This also
 * catches what no card did, such as a condition switched on a token or a drag outside a fight.
 */
export const momentSchema = v.object({
  turn: v.optional(
    v.object({ round: v.number(), phase: v.string(), turn: v.nullable(v.string()) }),
  ),
  parties: v.array(
    v.object({
      ref: v.string(),
      at: v.optional(placeSchema),
      /** The ruleset's `stateFields`, less every value that is at its default. */
      state: v.looseObject({}),
      /** The ids of its items that were in use. */
      inUse: v.array(v.string()),
      activeEffects: v.optional(v.array(bonusSchema)),
    }),
  ),
});
export type Moment = v.InferOutput<typeof momentSchema>;

export function momentOf(ruleset: Ruleset, world: World, refs: Ref[]): Moment {
  const blank = stateOf(ruleset, {});
  const parties = [...new Set(refs)]
    .filter((ref) => world.has(ref))
    .map((ref) => {
      const { system, items, space, carried } = world.actor(ref);
      return {
        ref,
        at: space && !carried ? spotOf(space) : undefined,
        state: unusual(blank ?? {}, system),
        inUse: items.filter((item) => isInUse(item) === true).map(({ id }) => id),
        activeEffects: effectsOn(system),
      };
    });
  const { encounter } = world;
  const turn = encounter
    ? { round: encounter.round, phase: encounter.phase, turn: encounter.turn }
    : undefined;
  return { turn, parties };
}

/** The edits that put the parties back in the state that they were in. */
export function editsToState(ruleset: Ruleset, world: World, { parties }: Moment): Edit[] {
  return parties
    .filter(({ ref }) => world.has(ref))
    .map(({ ref, state }) => ({
      actor: ref,
      item: null,
      changes: diff(world.actor(ref).system, stateOf(ruleset, state) ?? {}),
    }));
}

/** Those edits, and the ones that put back the turn, the parties' places, Active Effects and gear in hand. */
export function editsToMoment(ruleset: Ruleset, world: World, moment: Moment): Edit[] {
  const { encounter } = world;
  const present = moment.parties.filter(({ ref }) => world.has(ref));
  return [
    ...editsToState(ruleset, world, moment),
    ...editsToPlaces(moment),
    ...present.flatMap(({ ref, activeEffects = [] }) => {
      const before = effectsOn(world.actor(ref).system) ?? [];
      const changes = diff({ activeEffects: before }, { activeEffects });
      return changes.length > 0 ? [{ actor: ref, item: null, changes }] : [];
    }),
    ...present.flatMap(({ ref, inUse }) =>
      world
        .actor(ref)
        .items.filter((item) => isInUse(item) === !inUse.includes(item.id))
        .map(({ id, system }) => ({
          actor: ref,
          item: id,
          changes: diff(system, { equipped: inUse.includes(id) }),
        })),
    ),
    ...(encounter && moment.turn
      ? [{ actor: encounter.id, item: null, changes: diff(encounter, moment.turn) }]
      : []),
  ];
}

export function editsToPlaces({ parties }: Moment): Edit[] {
  return parties.flatMap(({ ref, at }) =>
    at ? [{ actor: ref, item: null, changes: [{ path: [PLACE], before: at, after: at }] }] : [],
  );
}

function effectsOn({ activeEffects }: UnderEffects): Bonus[] | undefined {
  return activeEffects;
}

/** Undefined for an item that is never in use, such as a feat. */
function isInUse({ system }: ItemState): unknown {
  return "equipped" in system ? system.equipped : undefined;
}

/** The state fields with their defaults filled in. Null if they make no sense. */
function stateOf({ actorTypes, stateFields }: Ruleset, state: object): object | null {
  const [type] = Object.values(actorTypes);
  const parsed = type && v.safeParse(type.schema, state);
  if (!parsed?.success) return null;
  return Object.fromEntries(
    Object.entries(parsed.output).filter(([name]) => stateFields.includes(name)),
  );
}

/** The values that differ from those in `usual`, and no others. */
function unusual(usual: object, values: object): Record<string, unknown> {
  const all: Record<string, unknown> = { ...values };
  return Object.fromEntries(
    Object.entries(usual).flatMap(([name, blank]: [string, unknown]) => {
      const value = all[name];
      if (diff(blank, value).length === 0) return [];
      return [[name, isRecord(blank) && isRecord(value) ? unusual(blank, value) : value]];
    }),
  );
}
