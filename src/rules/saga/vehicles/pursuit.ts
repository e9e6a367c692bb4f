import * as v from "valibot";
import { type Ref, refSchema } from "../../core/intent.ts";
import { options, type ValueOf } from "../../core/schema.ts";
import type { Step } from "../../core/steps.ts";
import { text, type Text } from "../../core/text.ts";
import { reachDistance } from "../../grid/distance.ts";
import { defineFeature } from "../combat/events.ts";
import { defineStep } from "../combat/step-table.ts";
import { affect } from "../combat/timed-effects.ts";
import { isOut } from "../model/creature.ts";
import { RANGE_BANDS, type RangeBand } from "../model/terms.ts";
import { timed, type TimedEffect, type TimedKind, timedLabel, timedOf } from "../model/timed.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../model/types.ts";
import { vehicleOf } from "./crew.ts";

// A dogfight or a chase is a timed effect on each of two vehicles, and holds while both have it.

const COUNTERPART = { dogfight: "dogfight", chasing: "chased", chased: "chasing" } as const;
export type Pursuit = keyof typeof COUNTERPART;

export const CHASE_BANDS = options("SAGA.ChaseBand", ["adjacent", ...RANGE_BANDS.values]);
export type ChaseBand = ValueOf<typeof CHASE_BANDS>;

function isPursuit(kind: TimedKind): kind is Pursuit {
  return kind in COUNTERPART;
}

function isJoined(bearer: SagaActor, { kind, other }: TimedEffect, world: SagaWorld): boolean {
  if (!isPursuit(kind) || !world.has(other)) return false;
  const { system } = world.actor(other);
  const mutual = timedOf(system, COUNTERPART[kind]).some((each) => each.other === bearer.ref);
  return mutual && !isOut(system) && !isOut(bearer.system);
}

export function pursuitsOf(
  vehicle: SagaActor,
  world: SagaWorld,
  ...kinds: Pursuit[]
): TimedEffect[] {
  return timedOf(vehicle.system, ...kinds).filter((each) => isJoined(vehicle, each, world));
}

export function joining(
  a: SagaActor,
  kind: Pursuit,
  b: SagaActor,
  line: Text,
  detail = "",
): Step[] {
  const link = (as: Pursuit, { ref, name }: SagaActor): TimedEffect[] => [
    timed(as, { other: ref, source: name, detail, ends: "encounter" }),
  ];
  return [
    ...parting(a.ref, kind, b.ref),
    affect(a.ref, link(kind, b)),
    affect(b.ref, link(COUNTERPART[kind], a), line),
  ];
}

export function parting(a: Ref, kind: Pursuit, b: Ref): Step[] {
  const kinds = [kind, COUNTERPART[kind]];
  return [endPursuits({ actor: a, from: b, kinds }), endPursuits({ actor: b, from: a, kinds })];
}

export const endPursuits = defineStep(
  "part",
  { actor: refSchema, from: refSchema, kinds: v.array(v.string()) },
  ({ actor, from, kinds }, world): SagaOutcome => {
    const kept = world
      .actor(actor)
      .system.timed.filter(({ kind, other }) => other !== from || !kinds.includes(kind));
    return { patch: { actor, system: { timed: kept } } };
  },
);

export function bandOf({ detail }: TimedEffect): ChaseBand {
  return CHASE_BANDS.values.find((band) => band === detail) ?? "short";
}

export function bandName(band: ChaseBand): Text {
  return text(`${CHASE_BANDS.labels}.${band}`);
}

export function chaseBetween(
  a: SagaActor,
  b: SagaActor,
  world: SagaWorld,
): TimedEffect | undefined {
  return pursuitsOf(a, world, "chasing", "chased").find(({ other }) => other === b.ref);
}

/** The range of a shot from one vehicle of a chase at the other, or at anyone aboard it. */
function chaseRange(
  attacker: SagaActor,
  target: SagaActor | null,
  world: SagaWorld,
): RangeBand | null {
  const [from, to] = [vehicleOf(attacker, world), vehicleOf(target, world)];
  const chase = from && to && chaseBetween(from, to, world);
  if (!chase) return null;
  const band = bandOf(chase);
  return band === "adjacent" ? "pointBlank" : band;
}

/** With neither a chase nor a map to say otherwise, two vehicles are as close as the table says. */
export function areAdjacent(a: SagaActor, b: SagaActor, world: SagaWorld): boolean {
  const chase = chaseBetween(a, b, world);
  if (chase) return bandOf(chase) === "adjacent";
  return a.space && b.space
    ? reachDistance(a.space, b.space) <= 1
    : (world.measure?.(a.ref, b.ref) ?? 1) <= 1;
}

/** A vehicle's state in a few words each, for the tracker and for its crew's sheets. */
export function vehicleNotes({ system }: SagaActor): Text[] {
  return [
    ...timedOf(system, "dogfight").map(({ source }) =>
      text("SAGA.Turn.dogfight", { name: source }),
    ),
    ...timedOf(system, "chasing", "chased").map((each) =>
      text(`SAGA.Turn.${each.kind}`, { name: each.source, band: bandName(bandOf(each)) }),
    ),
    ...timedOf(system, "outOfControl", "allOut", "outflown").map(timedLabel),
    ...(system.vehicle?.shieldsDown ? [text("SAGA.Turn.shieldsDown")] : []),
  ];
}

export function areLocked(a: SagaActor | null, b: SagaActor, world: SagaWorld): boolean {
  return !!a && pursuitsOf(a, world, "dogfight").some(({ other }) => other === b.ref);
}

defineFeature("pursuit", {
  rangeBand: ({ attacker, target, world }, band) => chaseRange(attacker, target, world) ?? band,
  lapseTest: ({ effect, world }, test) =>
    isPursuit(effect.kind) ? (bearer) => !isJoined(bearer, effect, world) : test,
  trackerNotes: ({ actor }) => vehicleNotes(actor),
});
