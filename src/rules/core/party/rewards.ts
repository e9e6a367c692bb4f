import * as v from "valibot";
import { distinctTargets, type Intent, type Ref, refSchema } from "../intent.ts";
import { note, secretNote } from "../lines.ts";
import type { Modifier } from "../modifiers.ts";
import { total } from "../records.ts";
import type { Action, ActorState, Outcome, World } from "../ruleset.ts";
import { declareStep, type Step, type StepOf } from "../steps.ts";
import { signed, text, type Text, UserError } from "../text.ts";
import { partyPanel } from "./panel.ts";
import { AMOUNT_LIMITS, isBeaten, type PartyRules, type PartyTypes } from "./rules.ts";

const MOST_EASED = 50;

function beatenFoes<T extends PartyTypes>(
  rules: PartyRules<T>,
  world: World<T>,
): { foe: ActorState<T>; challenge: number }[] {
  return world.roster().flatMap((ref) => {
    const foe = world.actor(ref);
    const { challenge } = rules.rate(foe);
    return challenge && foe.side !== "friendly" && isBeaten(rules, foe, world)
      ? { foe, challenge }
      : [];
  });
}

/** The plan of an action that gives each of its targets so much. */
function sharing<T extends PartyTypes>(
  rules: PartyRules<T>,
  what: "experience" | "credits",
  intent: Intent,
  shareOf: (ref: Ref, index: number) => Modifier[],
): Omit<ReturnType<Action<T>["plan"]>, "form"> {
  const aims = distinctTargets(intent);
  const shares = aims.map(({ ref, choices }, index) => {
    const form = partyPanel(choices);
    const { total: amount } = form.sum(
      { id: what, label: text(rules.words[what]) },
      shareOf(ref, index),
    );
    const steps: Step[] = [earn({ actor: ref, what, amount })];
    return { form, amount, branch: { about: ref, steps } };
  });
  const missing =
    aims.length === 0 ? "nobody" : shares.every(({ amount }) => amount === 0) && "nothingToShare";
  return {
    title: text(rules.words[what]),
    impersonal: true,
    submit: "BB.Party.share",
    aims,
    targets: shares.map(({ form }) => form),
    missing: missing ? text(`BB.Party.Missing.${missing}`) : undefined,
    opening: { branches: shares.map(({ branch }) => branch) },
  };
}

function part(id: string, value: number): Modifier {
  return { id, label: text(`BB.Party.Part.${id}`), value };
}

/** Any amount for each, and an even share of what the ticked foes were worth. */
export function awardExperience<T extends PartyTypes>(rules: PartyRules<T>): Action<T> {
  return {
    reserved: "gm",
    targeted: true,
    asks: true,
    plan(intent, world) {
      const form = partyPanel(intent.choices);
      const each = form.number("each", 0, AMOUNT_LIMITS);
      const { challenges } = rules;
      const counted = (challenges ? beatenFoes(rules, world) : []).filter(({ foe, challenge }) =>
        // A stored key may hold no dots.
        form.switch(`foe-${foe.ref.replaceAll(".", "-")}`, !foe.system.rewarded, {
          label: text("BB.Party.Choice.foe", { name: foe.name, challenge }),
          folded: foe.system.rewarded,
        }),
      );
      const levels = [
        ...counted.map(({ challenge }) => challenge),
        challenges ? form.number("otherChallenge", 0, [0, 99]) : 0,
      ];
      const kept = 100 - (challenges ? form.number("eased", 0, [0, MOST_EASED]) : 0);

      const plan = sharing(rules, "experience", intent, (ref) => {
        const worth = levels.map(
          (level) => challenges?.experienceFor(level, challenges.levelOf(world.actor(ref))) ?? 0,
        );
        return [
          part(
            "overcome",
            Math.floor((total(worth) * kept) / 100 / distinctTargets(intent).length),
          ),
          part("given", each),
        ];
      });
      const next = counted.map(({ foe }): Step => countReward({ actor: foe.ref }));
      return { ...plan, form, opening: { ...plan.opening, next } };
    },
  };
}

/** What does not divide evenly goes to the first, one each. */
export function splitCredits<T extends PartyTypes>(rules: PartyRules<T>): Action<T> {
  return {
    reserved: "gm",
    targeted: true,
    asks: true,
    plan(intent, world) {
      const form = partyPanel(intent.choices);
      const amount = form.number("total", 0, AMOUNT_LIMITS, {
        note: usualTakings(rules, intent, world),
      });
      const heads = distinctTargets(intent).length;
      const shareOf = (_: Ref, index: number): Modifier[] => [
        part("share", Math.floor(amount / heads)),
        part("remainder", Number(index < amount % heads)),
      ];
      return { ...sharing(rules, "credits", intent, shareOf), form };
    },
  };
}

function usualTakings<T extends PartyTypes>(
  rules: PartyRules<T>,
  { targets }: Intent,
  world: World<T>,
): Text | undefined {
  const { challenges } = rules;
  const foes = beatenFoes(rules, world).map(({ challenge }) => challenge);
  if (!challenges || foes.length === 0 || targets.length === 0) return undefined;
  const { level } = challenges.rateEncounter(
    foes,
    targets.map(({ ref }) => challenges.levelOf(world.actor(ref))),
  );
  return text("BB.Party.usualTakings", { amount: challenges.creditsFor(level) });
}

export const earn = declareStep("earn", {
  actor: refSchema,
  what: v.picklist(["experience", "credits"]),
  amount: v.number(),
});

export function runEarn<T extends PartyTypes>(
  rules: PartyRules<T>,
  { actor, what, amount }: StepOf<typeof earn>,
  world: World<T>,
): Outcome<T> {
  const actorState = world.actor(actor);
  const { name, system } = actorState;
  const after = system[what] + amount;
  const args = {
    name: actorState.name,
    what: text(rules.words[what]),
    amount: signed(amount),
    after,
  };
  if (after < 0) throw new UserError("BB.Party.Problem.cannotAfford", args);
  if (after > AMOUNT_LIMITS[1])
    throw new UserError("BB.Party.Problem.tooRich", { ...args, most: AMOUNT_LIMITS[1] });

  const lines = [
    secretNote(
      actor,
      text("BB.Party.Line.earns", args),
      text("BB.Party.Line.earnsVeiled", args),
      amount > 0 ? "success" : "plain",
    ),
  ];
  const { challenges } = rules;
  const level = what === "experience" && challenges ? challenges.levelAt(after) : 0;
  if (challenges && level > Math.max(1, challenges.levelOf(actorState)))
    lines.push(note(text("BB.Party.Line.levelEarned", { name, level }), "critical"));
  return { lines, patch: { actor, system: { ...system, [what]: after } } };
}

export const countReward = declareStep("countReward", { actor: refSchema });

export function runCountReward<T extends PartyTypes>(
  { actor }: StepOf<typeof countReward>,
  world: World<T>,
): Outcome<T> {
  return { patch: { actor, system: { ...world.actor(actor).system, rewarded: true } } };
}
