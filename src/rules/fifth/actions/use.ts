import { note } from "../../core/lines.ts";
import { futile } from "../../core/plans.ts";
import type { Step } from "../../core/steps.ts";
import { text, type Text } from "../../core/text.ts";
import { lineOfEffect } from "../../grid/sight.ts";
import type { Point, Space } from "../../grid/types.ts";
import {
  areaOfUse,
  type Casting,
  concentrates,
  isAttack,
  isHarmful,
  needsTarget,
  readCasting,
  timingOf,
} from "../casting.ts";
import { give, lift } from "../condition-changes.ts";
import { readExposure } from "../exposure.ts";
import { held, type Held } from "../held.ts";
import { isKind } from "../items.ts";
import { caughtBy, feetToPoint, originOf } from "../map/areas.ts";
import { feetBetween } from "../map/sight.ts";
import { charmViolations, targetViolations } from "../prepare-attack.ts";
import { checkConcentration, UNDECIDED } from "../steps/concentration.ts";
import type { Attempt } from "../steps/parts.ts";
import { shortages, usingUp } from "../steps/points.ts";
import { testOf } from "../steps/tests.ts";
import { unleash } from "../steps/unleash.ts";
import { FEET_PER_SQUARE } from "../terms.ts";
import type { FifthAction, FifthActor } from "../types.ts";
import { addLines, formFor, violationIf } from "../words.ts";
import {
  type ActionContext,
  type ActionPlan,
  defineAction,
  DIFFICULTIES,
  lacking,
  tooFar,
} from "./define.ts";
import { pickAgility } from "./grappling.ts";
import { strikesAt } from "./volley.ts";

/** What a power or a piece of gear does, with nothing paid for it. */
export function effectOf(context: ActionContext, id: string): ActionPlan & { casting: Casting } {
  const { actor, intent, world } = context;
  const casting = readCasting(formFor(intent.choices), actor, id, world);
  const { use, level } = casting;
  const { name, img, system } = use.item;
  const made = isAttack(use) ? strikesAt(context, id) : unleashed(context, id);
  const { duration, rounds } = system.condition;
  const timing = timingOf(
    duration === "turnEnd" ? "rounds" : duration,
    duration === "turnEnd" ? 1 : rounds,
    actor.ref,
    actor.ref,
    world,
  );
  // With nobody targeted, the table keeps track of whom it affects.
  const isTracked = needsTarget(use) && (made.aims ?? intent.targets).length > 0;
  const mark = held("concentrating", { ...timing, name, detail: isTracked ? UNDECIDED : "" });
  const focus = concentrates(use) ? concentrate(actor, mark) : [];
  const check: Step[] = isTracked ? [checkConcentration({ actor: actor.ref, decided: name })] : [];
  return {
    casting,
    title: use.label,
    img,
    tags: [
      // The kind of a piece of gear would only repeat its name.
      text(
        isKind(use.item, "Power")
          ? `FIFTH.PowerKind.${system.kind}`
          : `FIFTH.Cost.${system.activation}`,
      ),
      ...(level > 0 ? [text("FIFTH.Line.level", { level })] : []),
    ],
    area: made.area,
    aims: made.aims,
    targets: made.targets,
    violations: made.violations,
    steps: [...focus, ...made.steps, ...check],
  };
}

/** Concentrating on one thing ends the last. */
export function concentrate(actor: FifthActor, mark: Held): Step[] {
  return [lift(actor.ref, "concentrating"), give(actor.ref, mark)];
}

function isUnhurt({ system, stats }: FifthActor): boolean {
  return system.hp.value >= stats.maximumHp && system.conditions.length === 0;
}

function unleashed(context: ActionContext, using: string): ActionPlan {
  const { actor, intent, world, form } = context;
  const casting = readCasting(form, actor, using, world);
  const { use } = casting;
  const { system } = use.item;
  const area = areaOfUse(use, actor, world);
  const onSelf =
    system.area.shape === "none" &&
    (use.range === 0 || (intent.targets.length === 0 && !isHarmful(use)));
  const most = system.kind === "medpac" && system.area.shape === "none" ? 1 : Infinity;
  const aims = onSelf ? [{ ref: actor.ref, choices: {} }] : caughtBy(area, intent).slice(0, most);
  const from = originOf(area, actor, intent.choices);
  const exposures = aims.map((aim) => readExposure(casting, aim, from, world));
  const release: Step = unleash({ intent: { ...intent, using, targets: aims } });
  const made = { area, aims, targets: exposures.map((each) => each.form) };

  const beyond = (feet: number | null): Text[] =>
    violationIf((feet ?? 0) > use.range, "outOfRange", actor, { feet: use.range });
  if (system.area.shape === "none") {
    const violations = aims.flatMap(({ ref }, index) => {
      const target = world.actor(ref);
      return [
        ...(use.range <= FEET_PER_SQUARE
          ? tooFar(context, target)
          : beyond(feetBetween(actor, target, world))),
        ...violationIf(!!exposures[index]?.cover?.total, "totalCover", target),
        ...(isHarmful(use) ? targetViolations(actor, target, world) : []),
        ...futile(violationIf(system.kind === "medpac" && isUnhurt(target), "unhurt", target)),
      ];
    });
    return { ...made, violations, steps: [release] };
  }

  const pointed = system.area.shape === "cone" || system.area.shape === "line";
  const check = system.kind === "grenade" ? readThrow(context) : [];
  // With the GM's check, a throw may go further than the usual range.
  const feet = check.length > 0 ? null : feetToPoint(actor, intent.choices, world);
  const violations = pointed ? [] : [...beyond(feet), ...unseenPoint(context, from)];
  return {
    ...made,
    violations: [
      ...violations,
      ...(isHarmful(use) ? aims : []).flatMap(({ ref }) =>
        charmViolations(actor, world.actor(ref)),
      ),
    ],
    steps: [...check, release],
  };
}

function unseenPoint(
  { actor, world: { ground } }: ActionContext,
  point: Space | Point | null,
): Text[] {
  const blocked = !!ground && !!actor.space && !!point && !lineOfEffect(ground, point, actor.space);
  return violationIf(blocked, "unseenPoint", actor);
}

/** A grenade lands where it is meant to, unless the GM calls for a check. */
function readThrow({ actor, form }: ActionContext): Step[] {
  const difficulty = form.optionalNumber("throwDifficulty", DIFFICULTIES, { folded: true });
  if (difficulty === null) return [];
  const attempt: Attempt = {
    kind: "check",
    actor: actor.ref,
    name: pickAgility(form, actor),
    aside: true,
  };
  return [
    testOf(attempt, difficulty, {
      onFailure: [addLines({ lines: [note(text("FIFTH.Line.scatters"), "warning")] })],
    }),
  ];
}

export function planUse(context: ActionContext, id: string): ActionPlan {
  const { actor } = context;
  const {
    casting: { use, points },
    ...effect
  } = effectOf(context, id);
  return {
    ...effect,
    costs: [use.item.system.activation],
    violations: [...shortages(actor, use, points), ...(effect.violations ?? [])],
    steps: [...usingUp(actor, use, points), ...effect.steps],
  };
}

/** An action that uses one of the actor's items of these kinds, which the dialog picks among. */
export function usingOneOf(icon: string, missing: string, ...kinds: string[]): FifthAction {
  return defineAction({ icon, cost: "action", targeted: true }, (context) => {
    const { actor, intent, form } = context;
    const choices = actor.stats.uses
      .filter(({ item }) => kinds.includes(item.system.kind))
      .map(({ item, label }) => ({ value: item.id, label }));
    const usual = choices.find(({ value }) => value === intent.using) ?? choices[0];
    if (!usual) return lacking(missing);
    const made = planUse(context, form.pick("item", choices, usual.value));
    return { ...made, ambiguous: choices.length > 1 && usual.value !== intent.using };
  });
}

export const use = defineAction({ cost: "action", targeted: true }, (context) =>
  planUse(context, context.intent.using),
);
