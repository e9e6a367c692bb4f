import { clamp } from "es-toolkit";
import * as v from "valibot";
import { parseFormula, roll, type Rolling } from "../../core/dice.ts";
import { type Ref, refSchema } from "../../core/intent.ts";
import { type Line, note, secretNote } from "../../core/lines.ts";
import { total } from "../../core/records.ts";
import type { Step, StepOf } from "../../core/steps.ts";
import { text } from "../../core/text.ts";
import { bill, pay } from "../budget.ts";
import { lift } from "../condition-changes.ts";
import { partOf, rollParts } from "../damage.ts";
import type { Use } from "../derive/uses.ts";
import { has } from "../held.ts";
import { defineStep } from "../step-table.ts";
import type { FifthActor, FifthOutcome, FifthWorld } from "../types.ts";
import { about, formFor, offerTo, option } from "../words.ts";
import { settle } from "./change.ts";
import { goDown } from "./death.ts";
import { heal } from "./healing.ts";
import { incomingDamageSchema, WOUND_FIELDS } from "./parts.ts";
import { shortages, usingUp } from "./points.ts";
import { testOf } from "./tests.ts";

/** Any formula, as damage of one type or as healing. */
export const dealFormula = defineStep(
  "deal",
  {
    actor: refSchema,
    formula: v.string(),
    damageType: v.nullable(v.string()),
    to: v.array(refSchema),
    blow: v.omit(incomingDamageSchema, ["parts"]),
  },
  function* ({ actor, formula, damageType, to, blow }): Rolling<FifthOutcome> {
    const part = partOf(formFor({}), "amount", [parseFormula(formula)], [], damageType ?? "");
    const { parts, lines } = yield* rollParts(actor, [part]);
    const receive = (ref: Ref): Step =>
      damageType
        ? applyDamage({ actor: ref, blow: { ...blow, parts } })
        : heal({ actor: ref, amount: parts[0]?.amount ?? 0, source: "" });
    if (to.length === 0) return { lines, next: [receive(actor)] };
    return { lines, branches: to.map((ref) => ({ about: ref, steps: [receive(ref)] })) };
  },
);

export function damageTo(
  actor: Ref,
  formula: string,
  damageType: string,
  blow: StepOf<typeof dealFormula>["blow"] = {},
): Step {
  return dealFormula({ actor, formula, damageType, to: [], blow });
}

/** Flat changes, then a save's half, then resistance and vulnerability, then reactions. */
export const applyDamage = defineStep(
  "harm",
  { actor: refSchema, blow: incomingDamageSchema },
  ({ actor, blow }, world): FifthOutcome => {
    const { edition } = world.settings;
    const victim = world.actor(actor);
    const { system, stats } = victim;
    if (system.dead) return { lines: [note(about(victim, "alreadyDead"))] };

    const lines: Line[] = [];
    const changed = (key: string, from: number, to: number, type: string): number => {
      const args = { from, to, type: text(`FIFTH.DamageType.${type}`) };
      if (to !== from) lines.push(secretNote(actor, text(`FIFTH.Harm.${key}`, args)));
      return to;
    };
    const reductions = system.reductions.map((each) => ({ ...each }));
    let corrosion = blow.weapon
      ? total(stats.rules.map(({ rule, level }) => level * (rule.weaponDamage ?? 0)))
      : 0;

    const amounts = blow.parts.map(({ amount: rolled, type }) => {
      const halved = (amount: number): number =>
        changed("halved", amount, blow.half ? Math.floor(amount / 2) : amount, type);
      if (type === edition.unstoppable) return halved(rolled);
      if (stats.immunities.includes(type)) return changed("immune", rolled, 0, type);
      let amount = changed("corroded", rolled, rolled + corrosion, type);
      corrosion = 0;
      // Each reduction counts once for the whole blow.
      for (const reduction of reductions.filter(
        ({ types }) => types.length === 0 || types.includes(type),
      )) {
        const taken = Math.min(amount, reduction.value);
        reduction.value -= taken;
        amount = changed("reduced", amount, amount - taken, type);
      }
      amount = halved(amount);
      const [resistant, vulnerable] = [
        stats.resistances.includes(type),
        system.vulnerabilities.includes(type),
      ];
      const key = resistant && vulnerable ? "both" : resistant ? "resisted" : "vulnerable";
      return changed(key, amount, edition.resist({ amount, resistant, vulnerable }), type);
    });

    const wounding = { actor, amount: total(amounts), blow };
    const most = total(
      amounts.filter((_, index) => blow.parts[index]?.type !== edition.unstoppable),
    );
    const guards = blow.unprompted || most === 0 ? [] : reducers(victim, world);
    if (guards.length === 0) return { lines, next: [wound({ ...wounding })] };
    const answers = guards.map(({ item, label }) => ({
      id: item.id,
      label,
      steps: [reduce({ ...wounding, item: item.id, most })],
    }));
    return {
      lines,
      offer: offerTo(victim, "reduce", [...answers, option("takeIt", [wound({ ...wounding })])]),
    };
  },
);

function reducers(victim: FifthActor, world: FifthWorld): Use[] {
  const paying = { actor: victim, world, form: formFor({}), action: "use" };
  if (bill({ ...paying, costs: ["reaction"] }, "").violations.length > 0) return [];
  return victim.stats.uses.filter(
    (use) => use.item.system.reduction && shortages(victim, use, use.points).length === 0,
  );
}

export const reduce = defineStep(
  "reduce",
  { ...WOUND_FIELDS, item: v.string(), most: v.number() },
  function* ({ actor, amount, blow, item, most }, world): Rolling<FifthOutcome> {
    const victim = world.actor(actor);
    const use = reducers(victim, world).find((each) => each.item.id === item);
    // Things may have changed while the offer stood open.
    if (!use)
      return {
        lines: [note(about(victim, "noReaction"), "warning")],
        next: [wound({ actor, amount, blow })],
      };
    const rolled = yield* roll("reduction", actor, parseFormula(use.item.system.reduction));
    return {
      lines: [
        { text: text("FIFTH.Roll.reduction", { item: use.label }), tone: "plain", ...rolled },
      ],
      next: [
        pay(actor, "reaction", "use"),
        ...usingUp(victim, use, use.points),
        wound({ actor, amount: amount - clamp(rolled.total, 0, most), blow }),
      ],
    };
  },
);

const LEAST_CONCENTRATION_DC = 10;

/** Temporary hit points first, and then hit points. */
export const wound = defineStep(
  "wound",
  WOUND_FIELDS,
  ({ actor, amount, blow }, world): FifthOutcome => {
    const victim = world.actor(actor);
    const { hp, temporary, dead } = victim.system;
    if (dead) return {};
    if (amount === 0) return { lines: [note(about(victim, "unhurt"))] };
    const absorbed = Math.min(temporary.hp, amount);
    const through = amount - absorbed;
    const left = Math.max(0, hp.value - through);

    const lines =
      absorbed > 0 ? [secretNote(actor, text("FIFTH.Harm.absorbed", { amount: absorbed }))] : [];
    if (through > 0)
      lines.push(
        secretNote(
          actor,
          about(victim, "takes", { amount: through, from: hp.value, to: left }),
          about(victim, "isHurt"),
          "harm",
        ),
      );
    const half = victim.stats.maximumHp / 2;
    if (left > 0 && left < half && hp.value >= half) lines.push(note(about(victim, "showsWear")));

    const fall = through > 0 && left === 0 ? goDown(victim, through, blow, world) : null;
    const settled = settle(victim, {
      hp: { ...hp, value: left },
      temporary: { ...temporary, hp: temporary.hp - absorbed },
      ...fall?.system,
    });
    const next = [...settled.next, ...(fall?.next ?? [])];
    if (!fall && has(victim, "concentrating")) {
      const difficulty = Math.max(LEAST_CONCENTRATION_DC, Math.floor(amount / 2));
      const prompt = blow.unprompted ? null : "concentration";
      next.push(
        testOf({ kind: "save", actor, name: "con", aside: true }, difficulty, {
          prompt,
          onFailure: [lift(actor, "concentrating")],
        }),
      );
    }
    if (!fall && blow.by)
      next.push(...world.settings.edition.react({ kind: "harmed", by: blow.by }, victim, world));
    return {
      lines: [...lines, ...(fall?.lines ?? [])],
      buttons: fall?.buttons ?? [],
      patch: settled.patch,
      dealt: { to: actor, amount },
      next,
    };
  },
);
