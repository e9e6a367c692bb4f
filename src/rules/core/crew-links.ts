import type { Ref } from "./intent.ts";
import type { ActorState, RulesetModel, RulesetTypes, World } from "./ruleset.ts";

// One actor can carry others, as a vehicle does its crew. Each then has a bearing on the other's numbers.

/** Whom an actor says it is with. A link counts only if the other side says so too. */
export interface Links {
  /** Blank for none, as is `driver`. */
  carrier: Ref;
  riders: Ref[];
  driver: Ref;
  /** The riders who have a post, and are no mere passengers. */
  crew: Ref[];
}

export type Body<T extends RulesetTypes = RulesetTypes> = Pick<
  ActorState<T>,
  "ref" | "name" | "system" | "items" | "stats"
>;

export interface Company<T extends RulesetTypes = RulesetTypes> {
  carrier: Body<T> | null;
  riders: Body<T>[];
}

export interface CrewLinks<T extends RulesetTypes = RulesetTypes> {
  links(source: T["source"]): Links;
  /** Takes the place of `derive` for an actor who names a link. */
  derive(self: Body<T>, company: Company<T>, settings: T["settings"]): T["stats"];
}

type Find<Found> = (ref: Ref) => Found | null;

const ALONE: Links = { carrier: "", riders: [], driver: "", crew: [] };

/** The links that hold. A copy of a ship has its list of crew, but they are aboard the original. */
export function linksOf<T extends RulesetTypes>(
  { carrying }: RulesetModel<T>,
  ref: Ref,
  sourceOf: Find<T["source"]>,
): Links {
  const said = (by: Ref): Links => {
    const source = carrying && by ? sourceOf(by) : null;
    return (source && carrying?.links(source)) ?? ALONE;
  };
  const own = said(ref);
  const riders = own.riders.filter((rider) => said(rider).carrier === ref);
  return {
    carrier: said(own.carrier).riders.includes(ref) ? own.carrier : "",
    riders,
    driver: riders.includes(own.driver) ? own.driver : "",
    crew: own.crew.filter((each) => riders.includes(each)),
  };
}

/** Who acts on this actor's turn, unless they have one of their own: its riders, or what it drives. */
export function broughtAlong<T extends RulesetTypes>(
  ruleset: RulesetModel<T>,
  ref: Ref,
  sourceOf: Find<T["source"]>,
): Ref[] {
  const { carrier, riders } = linksOf(ruleset, ref, sourceOf);
  return carrier && linksOf(ruleset, carrier, sourceOf).driver === ref ? [carrier] : riders;
}

/** Whether it names any link, whether or not that holds. */
export function isLinked<T extends RulesetTypes>(
  { carrying }: RulesetModel<T>,
  source: T["source"],
): boolean {
  const { carrier, riders } = carrying?.links(source) ?? ALONE;
  return carrier !== "" || riders.length > 0;
}

/** Stored data is never changed in place, so a result holds for as long as its inputs are the same objects. */
const derived = new WeakMap<object, { inputs: unknown[]; stats: object }>();

export function statsInCompany<T extends RulesetTypes>(
  ruleset: RulesetModel<T>,
  self: Body<T>,
  find: Find<Body<T>>,
  settings: () => T["settings"],
): T["stats"] {
  const { carrying } = ruleset;
  if (!carrying || !isLinked(ruleset, self.system)) return self.stats;

  const links = linksOf(ruleset, self.ref, (ref) => find(ref)?.system ?? null);
  const carrier = links.carrier ? find(links.carrier) : null;
  const riders = links.riders.flatMap((ref) => find(ref) ?? []);
  const inputs = [self, carrier, ...riders].flatMap((each) => [
    each?.system,
    each?.items,
    each?.name,
  ]);
  const known = derived.get(self.system);
  if (
    known?.inputs.length === inputs.length &&
    known.inputs.every((each, at) => each === inputs[at])
  )
    return known.stats;

  const stats = carrying.derive(self, { carrier, riders }, settings());
  derived.set(self.system, { inputs, stats });
  return stats;
}

/** The world with every rider where its carrier is, and every carrier on its driver's side. */
export function withCarrying(ruleset: RulesetModel, world: World): World {
  if (!ruleset.carrying) return world;
  const find = (ref: Ref): ActorState | null => (world.has(ref) ? world.actor(ref) : null);
  const links = (ref: Ref): Links => linksOf(ruleset, ref, (each) => find(each)?.system ?? null);
  const place = (ref: Ref): Ref => links(ref).carrier || ref;
  const { measure } = world;
  return {
    ...world,
    measure: measure && ((a, b) => measure(place(a), place(b)) ?? measure(a, b)),
    actor(ref) {
      const self = world.actor(ref);
      if (!isLinked(ruleset, self.system)) return self;
      const { carrier, driver } = links(ref);
      const space = carrier ? world.actor(carrier).space : null;
      return {
        ...self,
        stats: statsInCompany(ruleset, self, find, () => world.settings),
        side: driver ? world.actor(driver).side : self.side,
        space: space ?? self.space,
        carried: space !== null,
      };
    },
  };
}
