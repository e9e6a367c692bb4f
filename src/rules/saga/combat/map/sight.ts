import type { Ref } from "../../../core/intent.ts";
import { type OnMap, othersOnMap } from "../../../core/on-map.ts";
import { options, type ValueOf } from "../../../core/schema.ts";
import { type Text, text } from "../../../core/text.ts";
import { concealmentOf } from "../../../grid/concealment.ts";
import { coverOf } from "../../../grid/cover.ts";
import { lineOfEffect } from "../../../grid/sight.ts";
import type { Point, Space } from "../../../grid/types.ts";
import { isOut } from "../../model/creature.ts";
import { hasTrait } from "../../model/derive/traits.ts";
import type { CoverGrade } from "../../model/policy.ts";
import type { Saga, SagaActor, SagaWorld } from "../../model/types.ts";
import { isDefeated } from "../sides.ts";

export const CONCEALMENTS = options("SAGA.Concealment", ["none", "concealed", "total"]);

/** What the map says about something, and why. */
export interface Reading<T> {
  value: T;
  note?: Text | undefined;
}

export type Placed = OnMap<Saga>;

function reason(id: string, args?: Text["args"]): Text {
  return text(`SAGA.Reason.${id}`, args);
}

/** Any creature does, standing or not, until it is out of the fight for good. */
function givesCover(actor: SagaActor): boolean {
  return actor.system.nature === "object" ? !isOut(actor.system) : !isDefeated(actor);
}

/** `from` is the attacker's space, or the point at which a burst goes off. */
export function coverFrom(
  from: Space | Point | null,
  target: SagaActor,
  { attacker, melee, pastCreatures }: { attacker: Ref; melee: boolean; pastCreatures?: boolean },
  world: SagaWorld,
): Reading<CoverGrade> {
  const { ground, settings } = world;
  const ridden = world.has(attacker)
    ? world.actor(attacker).stats.crewPosition?.vehicle
    : undefined;
  const { crewPosition } = target.stats;
  if (crewPosition && crewPosition.vehicle === ridden) return { value: "none" };
  if (crewPosition && crewPosition.cover !== "none")
    return { value: crewPosition.cover, note: reason("aboard") };
  if (!ground || !from || !target.space || settings.coverByHand) return { value: "none" };
  if (!lineOfEffect(ground, from, target.space))
    return { value: "total", note: reason("noLineOfEffect") };

  const between = othersOnMap(target, world).filter(
    (other) =>
      ![attacker, ridden, crewPosition?.vehicle].includes(other.ref) &&
      givesCover(other) &&
      (!pastCreatures || other.system.nature === "object"),
  );
  const cover = coverOf(ground, from, target.space, {
    bystanders: between.map(({ space }) => space),
    melee,
  });
  if (!cover) return { value: "none" };
  const name = cover.by === "creature" ? (between[cover.index]?.name ?? "") : "";
  return { value: "cover", note: reason(cover.by, { name }) };
}

export function concealmentAt(
  looker: SagaActor,
  to: Space | null,
  melee: boolean,
  { ground }: SagaWorld,
): Reading<ValueOf<typeof CONCEALMENTS>> {
  const { space, system } = looker;
  if (system.blinded) return { value: "total", note: reason("blinded") };
  // What cannot be reached at all has total cover, which says enough.
  if (!ground || !space || !to || !lineOfEffect(ground, space, to)) return { value: "none" };
  const found = concealmentOf(ground, space, to, { melee, vision: looker.stats.vision });
  if (!found) return { value: "none" };
  return {
    value: found.level === 2 ? "total" : "concealed",
    note: reason(found.by === "wall" ? "screen" : found.by),
  };
}

/** With Total Concealment, any concealment at all is total. */
export function concealmentFor(
  target: SagaActor | null,
  level: ValueOf<typeof CONCEALMENTS>,
): ValueOf<typeof CONCEALMENTS> {
  return level === "concealed" && target && hasTrait(target.stats, "totalConcealment")
    ? "total"
    : level;
}

export function canSee(looker: SagaActor, target: SagaActor, world: SagaWorld): boolean {
  const [{ ground }, from, to] = [world, looker.space, target.space];
  if (ground && from && to && !lineOfEffect(ground, from, to)) return false;
  return concealmentFor(target, concealmentAt(looker, to, false, world).value) !== "total";
}

export function inPlainView(looker: SagaActor, target: SagaActor, world: SagaWorld): boolean {
  if (!looker.space || !target.space) return false;
  const cover = coverFrom(looker.space, target, { attacker: looker.ref, melee: false }, world);
  return (
    cover.value === "none" && concealmentAt(looker, target.space, false, world).value === "none"
  );
}
