import type { Ref } from "../../core/intent.ts";
import { othersOnMap, squaresTo } from "../../core/on-map.ts";
import { areFoes, company } from "../../core/sides.ts";
import { text, type Text } from "../../core/text.ts";
import { concealmentOf } from "../../grid/concealment.ts";
import { viewsOf } from "../../grid/cover.ts";
import { reachDistance } from "../../grid/distance.ts";
import { lineOfEffect } from "../../grid/sight.ts";
import type { Point, Space } from "../../grid/types.ts";
import { isDown } from "../creature.ts";
import type { Screens } from "../edition.ts";
import { has, heldBy } from "../held.ts";
import { FEET_PER_SQUARE } from "../terms.ts";
import type { FifthActor, FifthWorld } from "../types.ts";

const CLOSE = 5;

export function feetBetween(a: FifthActor, b: FifthActor, world: FifthWorld): number | null {
  const squares = squaresTo(a, b, world);
  return squares === null ? null : Math.ceil(squares * FEET_PER_SQUARE);
}

/** With no map to say otherwise, they are taken to be. */
export function isWithin(feet: number, a: FifthActor, b: FifthActor, world: FifthWorld): boolean {
  if (a.space && b.space) return reachDistance(a.space, b.space) * FEET_PER_SQUARE <= feet;
  return (feetBetween(a, b, world) ?? 0) <= feet;
}

export function isBeside(a: FifthActor, b: FifthActor, world: FifthWorld): boolean {
  return isWithin(CLOSE, a, b, world);
}

export function isHiddenFrom(hider: FifthActor, looker: FifthActor): boolean {
  return heldBy(hider, "hidden").some(({ except }) => !except.includes(looker.ref));
}

export function isBlind(looker: FifthActor): boolean {
  return has(looker, "blinded") && looker.system.vision !== "blindsight";
}

/** Why the one cannot see the other, as the id of a reason. Null if it can. */
export function whyUnseen(
  looker: FifthActor,
  target: FifthActor,
  { ground }: FifthWorld,
): string | null {
  if (isHiddenFrom(target, looker)) return "hidden";
  const { vision } = looker.system;
  if (vision === "blindsight") return null;
  if (has(looker, "blinded")) return "blinded";
  if (has(target, "invisible")) return "invisible";
  if (!ground || !looker.space || !target.space) return null;
  const found = concealmentOf(ground, looker.space, target.space, { melee: false, vision });
  return found?.level === 2 ? found.by : null;
}

export function sees(looker: FifthActor, target: FifthActor, world: FifthWorld): boolean {
  return whyUnseen(looker, target, world) === null;
}

export function activeFoes(actor: FifthActor, world: FifthWorld): FifthActor[] {
  return company(actor, world).filter(
    (other) => areFoes(actor, other) && !has(other, "incapacitated"),
  );
}

/** Its mount or its riders, who are never in its way. */
export function saddleMates(actor: FifthActor): Ref[] {
  return ["mounted", "ridden"].flatMap((id) => heldBy(actor, id)).map(({ other }) => other);
}

/** `from` is the attacker's space, or the point at which an area goes off. */
export function screensOf(
  from: Space | Point | null,
  target: FifthActor,
  { attacker, melee }: { attacker: Ref; melee: boolean },
  world: FifthWorld,
): Screens {
  const { ground, settings } = world;
  if (!ground || !from || !target.space || settings.coverByHand)
    return { target, total: false, views: [] };
  if (!lineOfEffect(ground, from, target.space)) return { target, total: true, views: [] };
  const aside = [attacker, ...[world.actor(attacker), target].flatMap(saddleMates)];
  const between = othersOnMap(target, world).filter(
    (other) => !aside.includes(other.ref) && !isDown(other.system),
  );
  const views = viewsOf(ground, from, target.space, {
    bystanders: between.map(({ space }) => space),
    melee,
  });
  return {
    target,
    total: false,
    views: views.map((view) => ({
      ...view,
      creatures: view.creatures.flatMap((index) => between[index] ?? []),
    })),
  };
}

export interface Screen {
  bonus: number;
  why: Text | undefined;
  by: Ref | null;
}

/** The best single source of cover, as seen from the attacker's best corner. */
export function bestScreen(
  { views }: Screens,
  worth: { walls: number[]; low: number; creature: (other: FifthActor) => number },
): Screen {
  const none: Screen = { bonus: 0, why: undefined, by: null };
  const why = (id: string, name = ""): Text => text(`FIFTH.Screen.${id}`, { name });
  const each = views.map(({ walled, low, creatures }) =>
    [
      ...creatures.map((other) => ({
        bonus: worth.creature(other),
        why: why("creature", other.name),
        by: other.ref,
      })),
      { bonus: low ? worth.low : 0, why: why("low"), by: null },
      { bonus: worth.walls[walled - 1] ?? 0, why: why("wall"), by: null },
    ].reduce((best: Screen, screen) => (screen.bonus > best.bonus ? screen : best), none),
  );
  return each.toSorted((a, b) => a.bonus - b.bonus)[0] ?? none;
}

/** The line that tells of cover, and of where it comes from if the map found it. */
export function coverNote(what: Text, why: Text | undefined): Text {
  return text("FIFTH.Line.cover", { what, why: why ?? text("FIFTH.Reason.byHand") });
}
