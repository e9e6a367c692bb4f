import { ActionForm } from "../core/action-form.ts";
import { roll, type Rolling } from "../core/dice.ts";
import type { Ref } from "../core/intent.ts";
import { type Line, note, rollLine } from "../core/lines.ts";
import type { Modifier, Sum } from "../core/modifiers.ts";
import type { Step } from "../core/steps.ts";
import { text, type Text } from "../core/text.ts";
import { lift } from "./condition-changes.ts";
import { type Held, heldBy } from "./held.ts";
import type { Weapon } from "./items.ts";
import type { Ability } from "./terms.ts";
import type { FifthActor, FifthWorld } from "./types.ts";
import { conditionName, modifier } from "./words.ts";

/** What is true of an attack, for conditions to go by. */
export interface Shooting {
  melee: boolean;
  feet: number;
  /** Null for a power. */
  weapon: Weapon | null;
}

/** A d20 roll that is about to be made. */
export interface Test {
  kind: "attack" | "save" | "check";
  roller: FifthActor;
  world: FifthWorld;
  ability: Ability | null;
  skill?: string;
  opponent?: FifthActor | null;
  prepared?: Shooting;
  /** It is a save against fear. */
  fear?: boolean;
}

/** What a circumstance does to a roll. A number is added to it. */
export type Sway = "advantage" | "disadvantage" | "fails" | "critical" | number;

/** One that holds only if the user turns on the switch that it `asks` for. */
type Uncertain = { sway: Sway; asks: string };
type PerhapsSway = Sway | Uncertain | false | undefined;
export type Sways = PerhapsSway | PerhapsSway[];

export interface Influence {
  id: string;
  label: Text;
  sway: Sway;
  /** It is offered in the dialog, but does not hold unless the user says so. */
  off?: boolean;
  /** The roller's own mark that it uses up. */
  usesUp?: Held | undefined;
}

export function influence(id: string, sway: Sway, holds = true): Influence[] {
  return holds ? [{ id, label: text(`FIFTH.Reason.${id}`), sway }] : [];
}

/** A roll with everything that bears on it settled. */
export interface Reading {
  roller: Ref;
  bonus: Sum;
  /** The reasons for each thing that is no number. */
  reasons: Record<Exclude<Sway, number>, Text[]>;
  usedUp: Held[];
}

function fromConditions(test: Test, side: "own" | "against"): Influence[] {
  const bearer = side === "own" ? test.roller : test.opponent;
  return (bearer?.stats.rules ?? []).flatMap(({ id, rule, level }) => {
    const name = conditionName(id);
    const label = side === "own" ? name : text("FIFTH.Reason.targetIs", { condition: name });
    const ofEach = (bearer ? heldBy(bearer, id) : []).map((each) =>
      [rule[side]?.(test, { ...each, level })].flat().flatMap((found, index): Influence[] => {
        if (!found) return [];
        const base = {
          id: `${side}-${id}-${index}`,
          usesUp: side === "own" && rule.usedUp ? each : undefined,
        };
        return typeof found === "object"
          ? [{ ...base, sway: found.sway, off: true, label: text(`FIFTH.Reason.${found.asks}`) }]
          : [{ ...base, sway: found, label }];
      }),
    );
    // A condition counts once, however many causes it has.
    return ofEach.find(({ length }) => length > 0) ?? [];
  });
}

/** Puts every reason to the user as a switch, beside two for reasons of their own. */
export function readTest(form: ActionForm, test: Test, base: Sum, more: Influence[] = []): Reading {
  const { kind, roller } = test;
  const all = [...fromConditions(test, "own"), ...fromConditions(test, "against"), ...more];
  const reasons: Reading["reasons"] = { advantage: [], disadvantage: [], fails: [], critical: [] };
  const modifiers: Modifier[] = [...base.terms];
  const usedUp: Held[] = [];
  for (const { id, label, sway, off, usesUp } of all) {
    if (typeof sway === "number") modifiers.push({ id, label, value: sway });
    else if (form.switch(id, !off, { label: text(`FIFTH.Sway.${sway}`, { reasons: label }) }))
      reasons[sway].push(label);
    if (usesUp) usedUp.push(usesUp);
  }
  // Such a save is a target's part in the dialog of someone else.
  const forced = kind === "save" && !!test.opponent;
  for (const sway of ["advantage", "disadvantage"] as const) {
    if (form.switch(sway, false, { folded: forced }))
      reasons[sway].push(text("FIFTH.Reason.byHand"));
  }
  modifiers.push(modifier("situation", form.number("situation", 0, [-99, 99], { folded: true })));

  const dice = ["2d20kl", "1d20", "2d20kh"][edgeOf(reasons) + 1];
  const preview = {
    id: kind,
    label: text(`FIFTH.Roll.${kind}`),
    dice,
    secretOf: forced ? roller.ref : undefined,
  };
  return { roller: roller.ref, bonus: form.sum(preview, modifiers), reasons, usedUp };
}

/** Any advantage and any disadvantage cancel, however many there are of each. */
function edgeOf({ advantage, disadvantage }: Reading["reasons"]): number {
  return Math.sign(advantage.length) - Math.sign(disadvantage.length);
}

export function reasonLines({ reasons }: Reading, ...sways: Exclude<Sway, number>[]): Line[] {
  return sways.flatMap((sway) => {
    const [first, ...rest] = reasons[sway];
    const listed = first && rest.reduce((list, next) => text("FIFTH.List", { list, next }), first);
    return listed ? [note(text(`FIFTH.Sway.${sway}`, { reasons: listed }))] : [];
  });
}

export interface Result {
  face: number;
  total: number;
  lines: Line[];
  /** They end the marks that the roll used up. */
  steps: Step[];
}

export function* rollTest(id: string, label: Text, reading: Reading): Rolling<Result> {
  const { roller, bonus, reasons } = reading;
  const edge = edgeOf(reasons);
  const { dice } = yield* roll(
    id,
    roller,
    {
      dice: [{ count: edge === 0 ? 1 : 2, sides: 20 }],
      flat: 0,
    },
    edge < 0 ? "lowest" : "highest",
  );
  const faces = dice.map(({ face }) => face);
  const face = edge < 0 ? Math.min(...faces) : Math.max(...faces);
  const shown = dice.map((die, index) =>
    index === faces.indexOf(face) ? die : { ...die, dropped: true },
  );
  const cancelled = edge === 0 && reasons.advantage.length > 0;
  return {
    face,
    total: face + bonus.total,
    lines: [
      ...reasonLines(reading, "advantage", "disadvantage"),
      ...(cancelled ? [note(text("FIFTH.Line.cancel"))] : []),
      rollLine(roller, label, { dice: shown, total: face }, bonus),
    ],
    steps: reading.usedUp.map((each) => lift(roller, each.id, each.other)),
  };
}
