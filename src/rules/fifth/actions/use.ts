import { note } from "../../core/lines.ts";
import { futile } from "../../core/plans.ts";
import type { Step } from "../../core/steps.ts";
import { text, type Text } from "../../core/text.ts";
import { lineOfEffect } from "../../grid/sight.ts";
import type { Point, Space } from "../../grid/types.ts";
import { areaOfUse, type Casting, concentrates, isAttack, isHarmful, needsTarget, readCasting, timingOf } from "../casting.ts";
import { give, lift } from "../condition-changes.ts";
import { readExposure } from "../exposure.ts";
import { held, type Held } from "../held.ts";
import { isKind } from "../items.ts";
import { caughtBy, feetToPoint, originOf } from "../map/areas.ts";
import { feetBetween } from "../map/sight.ts";
import { charmObjections, targetObjections } from "../shot.ts";
import { checkConcentration, UNDECIDED } from "../steps/concentration.ts";
import type { Attempt } from "../steps/parts.ts";
import { shortages, usingUp } from "../steps/points.ts";
import { testOf } from "../steps/tests.ts";
import { unleash } from "../steps/unleash.ts";
import { FEET_PER_SQUARE } from "../terms.ts";
import type { FifthAction, FifthFighter } from "../types.ts";
import { addLines, objectIf, panelFor } from "../words.ts";
import { deed, type Deed, DIFFICULTIES, type Doing, lacking, tooFar } from "./deed.ts";
import { pickAgility } from "./grappling.ts";
import { strikesAt } from "./volley.ts";

/** What a power or a piece of gear does, with nothing paid for it. */
export function effectOf(doing: Doing, id: string): Deed & { casting: Casting } {
  const { actor, intent, world } = doing;
  const casting = readCasting(panelFor(intent.choices), actor, id, world);
  const { use, level } = casting;
  const { name, img, system } = use.item;
  const made = isAttack(use) ? strikesAt(doing, id) : unleashed(doing, id);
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
    objections: made.objections,
    steps: [...focus, ...made.steps, ...check],
  };
}

/** Concentrating on one thing ends the last. */
export function concentrate(actor: FifthFighter, mark: Held): Step[] {
  return [lift(actor.ref, "concentrating"), give(actor.ref, mark)];
}

function isUnhurt({ system, stats }: FifthFighter): boolean {
  return system.hp.value >= stats.maximumHp && system.conditions.length === 0;
}

function unleashed(doing: Doing, using: string): Deed {
  const { actor, intent, world, panel } = doing;
  const casting = readCasting(panel, actor, using, world);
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
  const made = { area, aims, targets: exposures.map((each) => each.panel) };

  const beyond = (feet: number | null): Text[] =>
    objectIf((feet ?? 0) > use.range, "outOfRange", actor, { feet: use.range });
  if (system.area.shape === "none") {
    const objections = aims.flatMap(({ ref }, index) => {
      const target = world.fighter(ref);
      return [
        ...(use.range <= FEET_PER_SQUARE
          ? tooFar(doing, target)
          : beyond(feetBetween(actor, target, world))),
        ...objectIf(!!exposures[index]?.cover?.total, "totalCover", target),
        ...(isHarmful(use) ? targetObjections(actor, target, world) : []),
        ...futile(objectIf(system.kind === "medpac" && isUnhurt(target), "unhurt", target)),
      ];
    });
    return { ...made, objections, steps: [release] };
  }

  const pointed = system.area.shape === "cone" || system.area.shape === "line";
  const check = system.kind === "grenade" ? readThrow(doing) : [];
  // With the GM's check, a throw may go further than the usual range.
  const feet = check.length > 0 ? null : feetToPoint(actor, intent.choices, world);
  const objections = pointed ? [] : [...beyond(feet), ...unseenPoint(doing, from)];
  return {
    ...made,
    objections: [
      ...objections,
      ...(isHarmful(use) ? aims : []).flatMap(({ ref }) =>
        charmObjections(actor, world.fighter(ref)),
      ),
    ],
    steps: [...check, release],
  };
}

function unseenPoint({ actor, world: { ground } }: Doing, point: Space | Point | null): Text[] {
  const blocked = !!ground && !!actor.space && !!point && !lineOfEffect(ground, point, actor.space);
  return objectIf(blocked, "unseenPoint", actor);
}

/** A grenade lands where it is meant to, unless the GM calls for a check. */
function readThrow({ actor, panel }: Doing): Step[] {
  const difficulty = panel.optionalNumber("throwDifficulty", DIFFICULTIES, { folded: true });
  if (difficulty === null) return [];
  const attempt: Attempt = {
    kind: "check",
    actor: actor.ref,
    name: pickAgility(panel, actor),
    aside: true,
  };
  return [
    testOf(attempt, difficulty, {
      onFailure: [addLines({ lines: [note(text("FIFTH.Line.scatters"), "warning")] })],
    }),
  ];
}

export function useDeed(doing: Doing, id: string): Deed {
  const { actor } = doing;
  const {
    casting: { use, points },
    ...effect
  } = effectOf(doing, id);
  return {
    ...effect,
    costs: [use.item.system.activation],
    objections: [...shortages(actor, use, points), ...(effect.objections ?? [])],
    steps: [...usingUp(actor, use, points), ...effect.steps],
  };
}

/** An action that uses one of the actor's items of these kinds, which the dialog picks among. */
export function usingOneOf(missing: string, ...kinds: string[]): FifthAction {
  return deed({ cost: "action", targeted: true }, (doing) => {
    const { actor, intent, panel } = doing;
    const choices = actor.stats.uses
      .filter(({ item }) => kinds.includes(item.system.kind))
      .map(({ item, label }) => ({ value: item.id, label }));
    const usual = choices.find(({ value }) => value === intent.using) ?? choices[0];
    if (!usual) return lacking(missing);
    const made = useDeed(doing, panel.pick("item", choices, usual.value));
    return { ...made, ambiguous: choices.length > 1 && usual.value !== intent.using };
  });
}

export const use = deed({ cost: "action", targeted: true }, (doing) =>
  useDeed(doing, doing.intent.using),
);
