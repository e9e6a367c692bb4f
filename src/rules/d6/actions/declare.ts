import { clockFor } from "../../core/clock.ts";
import { Panel, type PickOption } from "../../core/panel.ts";
import { areFoes } from "../../core/sides.ts";
import { Problem, text, verbatim } from "../../core/text.ts";
import { lineOfEffect } from "../../grid/sight.ts";
import { isConscious } from "../character.ts";
import { deedOf, isMove, type Deed } from "../deeds.ts";
import { attackIn, describeAll, describeDeed } from "../describe.ts";
import { medpacOf } from "../items.ts";
import { metresBetween } from "../map/metres.ts";
import { isDeclaring, squadOf } from "../phases.ts";
import type { Step } from "../steps/step.ts";
import type { D6Action, D6Fighter, D6World } from "../types.ts";
import { aimedAtSpot, barToAttack } from "./attack.ts";
import { panelFor, previewDeeds, timingObjections, unableObjections } from "./choices.ts";

const MOST_ACTIONS = 8;
const NEAREST = "nearest";
const SPREAD = "spread";

/** One line of the form, before it is known who does it. */
interface Order {
  deed: Deed;
  target: string;
}

/** A whole round's declaration in one form, for one character or for a group of copies. */
export const declare: D6Action = {
  asks: true,
  keepsTime: true,
  plan(intent, world) {
    const actor = world.fighter(intent.actor);
    if (!isDeclaring(clockFor(world.clock, actor.ref)))
      throw new Problem("D6.Problem.notDeclaring");
    const panel = panelFor(intent.choices);
    const { declared, forcePoints, usingForce } = actor.system;
    const mates = squadOf(actor, world);
    const label = text("D6.Choice.wholeGroup", { count: mates.length });
    const squad = mates.length > 1 && panel.switch("wholeGroup", true, { label }) ? mates : [actor];
    const soFar = text("D6.Choice.soFar", { deeds: describeAll(actor, declared, world) });
    const afresh = declared.length > 0 && panel.switch("afresh", false, { note: soFar });
    const force = forcePoints > 0 && !usingForce && panel.switch("forcePoint");
    const kept = afresh ? [] : declared;
    const orders = readOrders(panel, actor, kept.length, squad.length > 1, world);

    const all = [...kept, ...orders.map(({ deed }) => deed)];
    const shown = all.find((deed) => !isMove(deed));
    const forceful = { ...actor, system: { ...actor.system, usingForce: usingForce || force } };
    const switchedOff = shown ? previewDeeds(panel, forceful, all, shown) : [];
    const own = orders.map((each) => deedFor(actor, 0, each, world));
    const bars = own.flatMap(
      (deed, at) => barToAttack(actor, deed, [...kept, ...own.slice(0, at)], world) ?? [],
    );
    const steps = squad.flatMap((member, place): Step[] => [
      ...(force && member.system.forcePoints > 0
        ? [{ type: "useForce" as const, actor: member.ref }]
        : []),
      {
        type: "declare",
        actor: member.ref,
        afresh,
        deeds: orders.map((each) => ({ ...deedFor(member, place, each, world), switchedOff })),
      },
      { type: "finishDeclaring", actor: member.ref },
    ]);
    return {
      title: text(squad.length > 1 ? "D6.Agenda.declareAll" : "D6.Action.declare", {
        count: squad.length,
      }),
      submit: "D6.Choice.submit",
      panel,
      objections: [
        ...unableObjections(actor),
        ...timingObjections(actor, world),
        ...(all.filter(isMove).length > 1 ? [text("D6.Objection.oneMove")] : []),
        ...bars,
      ],
      opening: { next: [...steps, { type: "callDeclarer" }] },
    };
  },
};

/** The form always ends in one blank line, for the next action. */
function readOrders(
  panel: Panel,
  actor: D6Fighter,
  before: number,
  many: boolean,
  world: D6World,
): Order[] {
  const choices = possibleDeeds(actor, world);
  const options = [{ value: "", label: text("D6.Deed.nothing") }, ...choices];
  const reaches = ({ deed }: { deed: Deed }): boolean =>
    deed.kind === "attack" &&
    !barToAttack(actor, deedFor(actor, 0, { deed, target: NEAREST }, world), [], world);
  const usual =
    before === 0 && foesOf(actor, world).length > 0 ? (choices.find(reaches)?.value ?? "run") : "";
  const orders: Order[] = [];
  for (let line = 1; line <= MOST_ACTIONS; line++) {
    const number = before + line;
    const label = text("D6.Choice.action", { number });
    const picked = panel.pick(`action${line}`, options, line === 1 ? usual : "", {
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
        target: panel.pick(`target${line}`, targets, targets[0]?.value ?? "", extras),
      });
    } else {
      const words = panel.text(`note${line}`, "", { label: text("D6.Choice.note", { number }) });
      orders.push({ deed: { ...deed, note: words }, target: "" });
    }
  }
  return orders;
}

function possibleDeeds(actor: D6Fighter, world: D6World): (PickOption & { deed: Deed })[] {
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

function inSight(world: D6World): D6Fighter[] {
  const everyone = world.roster().map((ref) => world.fighter(ref));
  return everyone.filter(({ hidden, system }) => !hidden && system.wound !== "dead");
}

function targetOptions(
  actor: D6Fighter,
  { kind }: Deed,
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
function foesOf(actor: D6Fighter, world: D6World): D6Fighter[] {
  const [{ ground }, from] = [world, actor.space];
  const foes = inSight(world).filter((other) => areFoes(actor, other) && isConscious(other.system));
  const open = foes.filter(
    ({ space }) => !ground || !from || !space || lineOfEffect(ground, from, space),
  );
  return open.length > 0 ? open : foes;
}

function deedFor(member: D6Fighter, place: number, { deed, target }: Order, world: D6World): Deed {
  const foes = foesOf(member, world);
  const far = (foe: D6Fighter): number => metresBetween(member, foe, world) ?? 0;
  const dealt =
    target === SPREAD ? foes[place % foes.length] : foes.toSorted((a, b) => far(a) - far(b))[0];
  const ref = target === SPREAD || target === NEAREST ? dealt?.ref : target;
  const aimed = { ...deed, targets: ref && world.has(ref) ? [ref] : [] };
  return attackIn(member, deed)?.weapon.blastRadius ? aimedAtSpot(aimed, world) : aimed;
}
