import type { ActionForm, PickOption } from "../../core/action-form.ts";
import type { Area } from "../../core/ruleset.ts";
import { areFoes } from "../../core/sides.ts";
import { text, verbatim } from "../../core/text.ts";
import { lineOfEffect } from "../../grid/sight.ts";
import { isConscious } from "../character.ts";
import { type Declaration, deedOf, gaitOf } from "../declaration.ts";
import { attackIn, describeDeed } from "../describe.ts";
import { medpacOf } from "../items.ts";
import { metresBetween } from "../map/metres.ts";
import type { D6Actor, D6World } from "../types.ts";
import { aimedAtSpot, barToAttack } from "./attack.ts";
import { readDestination } from "./movement.ts";

const MOST_ACTIONS = 8;
const NEAREST = "nearest";
const SPREAD = "spread";

/** One line of the form, before it is known who does it. */
interface Order {
  deed: Declaration;
  target: string;
  /** For a move whose destination can be pointed at. */
  area?: Area | undefined;
}

/** The form always ends in one blank line, for the next action. */
export function readOrders(
  form: ActionForm,
  actor: D6Actor,
  before: number,
  many: boolean,
  world: D6World,
): Order[] {
  const choices = possibleDeeds(actor, world);
  const options = [{ value: "", label: text("D6.Deed.nothing") }, ...choices];
  const reaches = ({ deed }: { deed: Declaration }): boolean =>
    deed.kind === "attack" &&
    !barToAttack(actor, deedFor(actor, 0, { deed, target: NEAREST }, world), [], world);
  const usual =
    before === 0 && foesOf(actor, world).length > 0 ? (choices.find(reaches)?.value ?? "run") : "";
  const orders: Order[] = [];
  for (let line = 1; line <= MOST_ACTIONS; line++) {
    const number = before + line;
    const label = text("D6.Choice.action", { number });
    const picked = form.pick(`action${line}`, options, line === 1 ? usual : "", {
      label,
      startsRow: true,
    });
    const deed = choices.find(({ value }) => value === picked)?.deed;
    if (!deed) break;
    if (deed.kind === "attack" || deed.kind === "medpac") {
      const targets = targetOptions(actor, deed, many, world);
      const extras = { label: text("D6.Choice.target", { number }) };
      orders.push({
        deed,
        target: form.pick(`target${line}`, targets, targets[0]?.value ?? "", extras),
      });
    } else {
      orders.push(readUnaimed(form, actor, deed, { line, number, many }, world));
    }
  }
  return orders;
}

/** A move or a skill, with the user's own words for it. One character's move can have a destination. */
function readUnaimed(
  form: ActionForm,
  actor: D6Actor,
  usual: Declaration,
  { line, number, many }: { line: number; number: number; many: boolean },
  world: D6World,
): Order {
  const gait = gaitOf(usual);
  // An area that is there from the start would be asked for before the form opens.
  const pointable = gait && !many && Object.keys(form.given).length > 0;
  const { area, deed } = pointable ? readDestination(form, actor, gait, world) : { deed: null };
  const hint = deed
    ? describeDeed(actor, deed, world)
    : text(area ? "D6.Choice.pointOrDrag" : "D6.Choice.dragLater");
  const note = form.text(`note${line}`, "", {
    label: text(gait ? "D6.Choice.whereTo" : "D6.Choice.note", { number }),
    ...(gait && actor.space && { note: hint }),
  });
  return { deed: { ...(deed ?? usual), note }, target: "", area };
}

function possibleDeeds(actor: D6Actor, world: D6World): (PickOption & { deed: Declaration })[] {
  const { attacks, pools } = actor.stats;
  const deeds = [
    ...attacks.map(({ id }) => deedOf({ kind: "attack", using: id })),
    deedOf({ kind: "walk" }),
    deedOf({ kind: "run" }),
    ...(medpacOf(actor.items) ? [deedOf({ kind: "medpac" })] : []),
    ...pools.map(({ id }) => deedOf({ kind: "skill", using: id })),
  ];
  return deeds.map((deed) => ({
    value: deed.using || deed.kind,
    label: describeDeed(actor, deed, world),
    deed,
  }));
}

function inSight(world: D6World): D6Actor[] {
  const everyone = world.roster().map((ref) => world.actor(ref));
  return everyone.filter(({ hidden, system }) => !hidden && system.wound !== "dead");
}

function targetOptions(
  actor: D6Actor,
  { kind }: Declaration,
  many: boolean,
  world: D6World,
): PickOption[] {
  const others = inSight(world).filter(({ ref }) => ref !== actor.ref);
  const general = kind === "medpac" ? ["self"] : many ? [SPREAD, NEAREST] : [NEAREST];
  return [
    ...general.map((value) => ({ value, label: text(`D6.Choice.${value}`) })),
    ...others.map(({ ref, name }) => ({ value: ref, label: verbatim(name) })),
  ];
}

/** The foes who are still up and not behind a wall or, if all are, those. */
function foesOf(actor: D6Actor, world: D6World): D6Actor[] {
  const [{ ground }, from] = [world, actor.space];
  const foes = inSight(world).filter((other) => areFoes(actor, other) && isConscious(other.system));
  const open = foes.filter(
    ({ space }) => !ground || !from || !space || lineOfEffect(ground, from, space),
  );
  return open.length > 0 ? open : foes;
}

/** What one member of a group makes of an order, being at this place in it. */
export function deedFor(
  member: D6Actor,
  place: number,
  { deed, target }: Order,
  world: D6World,
): Declaration {
  const foes = foesOf(member, world);
  const far = (foe: D6Actor): number => metresBetween(member, foe, world) ?? 0;
  const dealt =
    target === SPREAD ? foes[place % foes.length] : foes.toSorted((a, b) => far(a) - far(b))[0];
  const ref = target === SPREAD || target === NEAREST ? dealt?.ref : target;
  const aimed = { ...deed, targets: ref && world.has(ref) ? [ref] : [] };
  return attackIn(member, deed)?.weapon.blastRadius ? aimedAtSpot(aimed, world) : aimed;
}
