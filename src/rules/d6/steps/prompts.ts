import * as v from "valibot";
import { writeCode } from "../../core/die-codes.ts";
import { refSchema } from "../../core/intent.ts";
import type { Lapse, Offer } from "../../core/ruleset.ts";
import type { StepOf } from "../../core/steps.ts";
import { text, type Text } from "../../core/text.ts";
import { canAct } from "../character.ts";
import { defineStep } from "../step-table.ts";
import type { D6Actor, D6Outcome, D6World } from "../types.ts";
import { type Reaction, reactionSchema } from "./parts.ts";
import { canReact, reactionPool, takeReactions } from "./reactions.ts";

type Question = StepOf<typeof offerReactions>;
type Option = Offer["options"][number];

/** One question for each player, however many of their characters are under however many attacks. */
export const offerReactions = defineStep(
  "offerReactions",
  { reactions: v.array(reactionSchema), bystanders: v.array(refSchema) },
  (step, world): D6Outcome => {
    const reactions = step.reactions.filter(({ actor, kind }) =>
      canReact(world.actor(actor), kind),
    );
    const bystanders = step.bystanders.filter((ref) => canReact(world.actor(ref), "dodge"));
    const refs = new Set([...reactions.map(({ actor }) => actor), ...bystanders]);
    const parties = partiesOf([...refs].map((ref) => world.actor(ref)));
    const questionFor = (party: D6Actor[]): Question => {
      const isTheirs = (actor: string): boolean => party.some(({ ref }) => ref === actor);
      return offerReactions({
        reactions: reactions.filter(({ actor }) => isTheirs(actor)),
        bystanders: bystanders.filter(isTheirs),
      });
    };
    const [only] = parties;
    return parties.length > 1
      ? { branches: parties.map((party) => ({ about: null, steps: [questionFor(party)] })) }
      : { offer: only && offerOf(questionFor(only), only[0], world) };
  },
);

/**
 * The first of a party is asked for all of it. No two firsts have a player in common, so someone
 * who shares a character is still asked only once.
 */
function partiesOf(fighters: D6Actor[]): [D6Actor, ...D6Actor[]][] {
  const playersOf = ({ player = "" }: D6Actor): string[] => player.split(" ");
  const parties: [D6Actor, ...D6Actor[]][] = [];
  for (const actor of fighters.toSorted((a, b) => playersOf(a).length - playersOf(b).length)) {
    const party = parties.find(([first]) =>
      playersOf(first).some((id) => playersOf(actor).includes(id)),
    );
    if (party) party.push(actor);
    else parties.push([actor]);
  }
  return parties;
}

function offerOf({ reactions, bystanders }: Question, to: D6Actor, world: D6World): Offer {
  const defenders = [...new Set(reactions.map(({ actor }) => actor))].map((ref) =>
    world.actor(ref),
  );
  const alone = defenders.length === 1;
  const dive: Option = {
    id: "dive",
    label: text("D6.Offer.dive"),
    steps: bystanders.map((actor) => watchOut({ actor })),
  };
  const parts = [
    ...reactions.map((reaction) => reactionOption(reaction, alone, world)),
    ...(bystanders.length > 0 ? [dive] : []),
  ];
  const all: Option = {
    id: "all",
    label: text("D6.Offer.all"),
    steps: parts.flatMap(({ steps }) => steps),
  };
  return {
    kind: "reaction",
    to: to.ref,
    prompt: promptFor(defenders),
    options: [
      ...(parts.length > 1 ? [all, ...parts.map((part) => ({ ...part, tick: true }))] : parts),
      { id: "decline", label: text("D6.Offer.decline"), steps: [] },
    ],
  };
}

function reactionOption(reaction: Reaction, alone: boolean, world: D6World): Option {
  const { actor, kind } = reaction;
  const defender = world.actor(actor);
  const { label, sum } = reactionPool(defender, kind);
  const args = { name: defender.name, skill: label, code: writeCode(sum.total) };
  return {
    id: alone ? kind : `${kind} ${actor}`,
    label: text(alone ? "D6.Offer.react" : "D6.Offer.named", args),
    steps: [takeReactions({ reactions: [reaction] })],
  };
}

function promptFor(defenders: D6Actor[]): Text {
  if (defenders.length === 0) return text("D6.Offer.grenade");
  const seen = defenders.filter(({ hidden }) => !hidden).map(({ name }) => name);
  return text(seen.length > 0 ? "D6.Offer.prompt" : "D6.Offer.name", { names: seen.join(", ") });
}

/** A question that is put for several characters stands while any of them might react. */
export function lapseOf({ options }: Pick<Offer, "options">, to: D6Actor): Lapse | null {
  const isForOthers = options.some(({ id }) => id === "dive" || id.includes(" "));
  if (isForOthers || canAct(to.system)) return null;
  return { why: text("D6.Line.outOfAction", { name: to.name }), declines: true };
}

export const watchOut = defineStep("watchOut", { actor: refSchema }, ({ actor }): D6Outcome => ({
  patch: { actor, system: { wary: true } },
}));
