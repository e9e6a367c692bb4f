import { uniqBy } from "es-toolkit";
import * as v from "valibot";
import { type Ref, refSchema } from "../../core/intent.ts";
import { note } from "../../core/lines.ts";
import type { Step } from "../../core/steps.ts";
import { text, verbatim } from "../../core/text.ts";
import { occasionAgainst, occasionWith } from "../combat/attack/facts.ts";
import { defineFeature } from "../combat/events.ts";
import { canSee } from "../combat/map/sight.ts";
import { isInRange } from "../combat/map/touch.ts";
import { immunityTo } from "../combat/resistance.ts";
import { forcePointBarred } from "../combat/rolls/force-points.ts";
import { alliesOf, isActive, standingFoes } from "../combat/sides.ts";
import { defineStep } from "../combat/step-table.ts";
import { isOut } from "../model/creature.ts";
import { findWeapon } from "../model/derive/attacks.ts";
import { applies, type Occasion } from "../model/derive/effects.ts";
import { reaches } from "../model/derive/sources.ts";
import { type Fact, factsWhere } from "../model/facts.ts";
import { formFor } from "../model/modifiers.ts";
import type { Trigger, TriggerEvent } from "../model/trigger.ts";
import type { SagaActor, SagaOutcome, SagaWorld } from "../model/types.ts";
import { readCheck } from "./check.ts";
import { type Feature, findFeature, triggersOf } from "./features.ts";
import { rollFeature } from "./resolve.ts";

/** What set a trigger off. */
interface Cause {
  /** Those on the other end of it. */
  others: Ref[];
  /** Working this out can be costly, so it is left until some trigger needs it. */
  occasion?: (owner: SagaActor, other: SagaActor | null) => Occasion;
}

/** A step for each of someone's triggers that this sets off. Copies of an item share one. */
function setOff(
  on: TriggerEvent,
  ref: Ref | null | undefined,
  { others, occasion }: Cause,
  world: SagaWorld,
): Step[] {
  if (!ref || !world.has(ref)) return [];
  const owner = world.actor(ref);
  const waiting = triggersOf(owner).filter(({ trigger }) => trigger.on === on);
  const steps = waiting.flatMap(({ using, trigger, item }) => {
    const holdsFor = (other: SagaActor | null): boolean => {
      const known = occasion?.(owner, other) ?? occasionWith(owner, other, []);
      return reaches(owner.stats, item, known.weapon) && applies(trigger.when, owner.stats, known);
    };
    const met = others.filter((other) => world.has(other) && holdsFor(world.actor(other)));
    const fires = others.length > 0 ? met.length > 0 : holdsFor(null);
    return fires ? [fireTrigger({ actor: ref, using, others: met })] : [];
  });
  return uniqBy(steps, ({ using }) => using);
}

/** An attack, as its attacker sees it and then as its target does. */
function byAttack(events: [TriggerEvent, TriggerEvent], attack: Struck, world: SagaWorld): Step[] {
  const { attacker, target, weapon, facts = [] } = attack;
  if (!attacker || !target) return [];
  const asAttacker: Cause["occasion"] = (owner, other) => ({
    ...occasionWith(owner, other, facts),
    weapon: findWeapon(owner.stats, weapon),
  });
  const asTarget: Cause["occasion"] = (owner) =>
    occasionAgainst(owner, world.actor(attacker), facts);
  return [
    ...setOff(events[0], attacker, { others: [target], occasion: asAttacker }, world),
    ...setOff(events[1], target, { others: [attacker], occasion: asTarget }, world),
  ];
}

interface Struck {
  attacker: Ref | undefined;
  target: Ref | null;
  weapon?: string | undefined;
  facts?: readonly Fact[] | undefined;
}

defineFeature(
  "triggers",
  {
    afterHit({ hit: { strike, critical, damage }, world }) {
      // A coup de grace deals critical damage, but is no roll.
      const isCritical = critical && strike.purpose.kind !== "coupDeGrace";
      const facts = [...(damage.facts ?? []), ...factsWhere({ critical: isCritical })];
      return byAttack(["hits", "isHit"], { ...strike, facts }, world);
    },
    afterAreaHit: ({ caught: { hit, target, blow, weapon, facts }, world }) =>
      byAttack(
        hit ? ["hits", "isHit"] : ["misses", "isMissed"],
        { attacker: blow.by, target, weapon, facts },
        world,
      ),
    onMiss: ({ strike, prepared, world }) =>
      byAttack(["misses", "isMissed"], { ...strike, facts: prepared.attack.facts }, world),
    afterAttacks: ({ attacker, attack, world }) =>
      setOff("attacks", attacker.ref, { others: [], occasion: attack }, world),
    onDamaged({ target, blow, outcome, world }) {
      if (!outcome.dealt || blow.triggered) return [];
      const drops = target.system.hp.value > 0 && outcome.patch?.system?.hp?.value === 0;
      return [
        ...setOff("isDamaged", target.ref, { others: blow.by ? [blow.by] : [] }, world),
        ...(drops && blow.by !== target.ref
          ? setOff("dropsFoe", blow.by, { others: [target.ref] }, world)
          : []),
      ];
    },
    onChange({ before, after, world }) {
      if (!isOut(after) || isOut(before.system) || before.system.nature === "object") return [];
      return alliesOf(before, world).flatMap((ally) => {
        const steps = setOff("allyFalls", ally.ref, { others: [before.ref] }, world);
        return steps.length > 0 && canSee(ally, before, world) ? steps : [];
      });
    },
    onTumble: ({ tumbler, past, world }) =>
      past.length > 0 ? setOff("tumblesPast", tumbler.ref, { others: past }, world) : [],
    onSecondWind: ({ actor, world }) => setOff("secondWind", actor.ref, { others: [] }, world),
  },
  -1,
);

/** Whom a trigger can affect. For one ally, these are the allies to pick from. */
function audienceOf(
  owner: SagaActor,
  trigger: Trigger,
  others: Ref[],
  world: SagaWorld,
): SagaActor[] {
  const { who, range, needsSight } = trigger;
  if (who === "self") return [owner];
  const about =
    who === "target"
      ? others.filter((ref) => world.has(ref)).map((ref) => world.actor(ref))
      : who === "foes"
        ? standingFoes(owner, world)
        : alliesOf(owner, world).filter(isActive);
  const reached = about.filter(
    (other) =>
      isInRange(owner, other, range, world) &&
      (!needsSight || canSee(owner, other, world)) &&
      !immunityTo(other, trigger),
  );
  return who === "selfAndAllies" ? [owner, ...reached] : reached;
}

function isAffordable({ left, activation }: Feature, owner: SagaActor): boolean {
  return left > 0 && isActive(owner) && !(activation.costsForcePoint && forcePointBarred(owner));
}

/** Uses a trigger at once, or asks its owner first if it costs something or there is an ally to pick. */
const fireTrigger = defineStep(
  "fireTrigger",
  { actor: refSchema, using: v.string(), others: v.array(refSchema) },
  ({ actor, using, others }, world): SagaOutcome => {
    const owner = world.actor(actor);
    const feature = triggersOf(owner).find((each) => each.using === using);
    if (!feature || !isAffordable(feature, owner)) return {};
    const { trigger, label } = feature;
    const audience = audienceOf(owner, trigger, others, world);
    if (audience.length === 0) return {};

    const use = (targets: SagaActor[]): Step[] => [
      useTrigger({ actor, using, targets: targets.map(({ ref }) => ref) }),
    ];
    const isCostly =
      trigger.costsForcePoint || trigger.per === "encounter" || trigger.per === "day";
    if (!isCostly && !trigger.asks && trigger.who !== "ally") return { next: use(audience) };
    const options =
      trigger.who === "ally"
        ? audience.map((ally, at) => ({
            id: `ally${at}`,
            label: verbatim(ally.name),
            steps: use([ally]),
          }))
        : [{ id: "use", label, steps: use(audience) }];
    return {
      offer: {
        kind: isCostly ? "costlyTrigger" : "trigger",
        to: actor,
        prompt: text(`SAGA.Offer.trigger.${trigger.who === "ally" ? "pick" : "prompt"}`, {
          name: owner.name,
          feature: label,
        }),
        options: [
          ...options,
          { id: "decline", label: text("SAGA.Offer.trigger.decline"), steps: [] },
        ],
      },
    };
  },
);

const useTrigger = defineStep(
  "useTrigger",
  { actor: refSchema, using: v.string(), targets: v.array(refSchema) },
  ({ actor, using, targets }, world): SagaOutcome => {
    const owner = world.actor(actor);
    const feature = findFeature(owner, using);
    // A blast can leave several offers open, with only one use between them.
    if (!feature || !isAffordable(feature, owner))
      return { lines: [note(text("SAGA.Line.noChange"))] };
    const attempt = readCheck(formFor({}), owner, feature.activation);
    return {
      lines: [note(text("SAGA.Line.triggered", { name: owner.name, feature: feature.label }))],
      next: [rollFeature({ use: { actor, using, choices: {}, targets }, attempt })],
    };
  },
);
