import { writeCode } from "../../core/die-codes.ts";
import { type Offer, type Lapse } from "../../core/ruleset.ts";
import { text, type Text } from "../../core/text.ts";
import { canAct } from "../character.ts";
import type { D6Fighter, D6Outcome, D6World } from "../types.ts";
import { canReact, reactionPool } from "./reactions.ts";
import type { Reaction, Step, StepOf } from "./step.ts";

type Question = StepOf<"offerReactions">;
type Option = Offer<Step>["options"][number];

/** One question for each player, however many of their characters are under however many attacks. */
export function offerReactions(step: Question, world: D6World): D6Outcome {
  const reactions = step.reactions.filter(({ actor, kind }) =>
    canReact(world.fighter(actor), kind),
  );
  const bystanders = step.bystanders.filter((ref) => canReact(world.fighter(ref), "dodge"));
  const refs = new Set([...reactions.map(({ actor }) => actor), ...bystanders]);
  const parties = partiesOf([...refs].map((ref) => world.fighter(ref)));
  const questionFor = (party: D6Fighter[]): Question => {
    const isTheirs = (actor: string): boolean => party.some(({ ref }) => ref === actor);
    return {
      type: "offerReactions",
      reactions: reactions.filter(({ actor }) => isTheirs(actor)),
      bystanders: bystanders.filter(isTheirs),
    };
  };
  const [only] = parties;
  return parties.length > 1
    ? { branches: parties.map((party) => ({ about: null, steps: [questionFor(party)] })) }
    : { offer: only && offerOf(questionFor(only), only[0], world) };
}

/**
 * The first of a party is asked for all of it. No two firsts have a player in common, so someone
 * who shares a character is still asked only once.
 */
function partiesOf(fighters: D6Fighter[]): [D6Fighter, ...D6Fighter[]][] {
  const playersOf = ({ player = "" }: D6Fighter): string[] => player.split(" ");
  const parties: [D6Fighter, ...D6Fighter[]][] = [];
  for (const fighter of fighters.toSorted((a, b) => playersOf(a).length - playersOf(b).length)) {
    const party = parties.find(([first]) =>
      playersOf(first).some((id) => playersOf(fighter).includes(id)),
    );
    if (party) party.push(fighter);
    else parties.push([fighter]);
  }
  return parties;
}

function offerOf({ reactions, bystanders }: Question, to: D6Fighter, world: D6World): Offer<Step> {
  const defenders = [...new Set(reactions.map(({ actor }) => actor))].map((ref) =>
    world.fighter(ref),
  );
  const alone = defenders.length === 1;
  const dive: Option = {
    id: "dive",
    label: text("D6.Offer.dive"),
    steps: bystanders.map((actor) => ({ type: "watchOut", actor })),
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
  const defender = world.fighter(actor);
  const { label, sum } = reactionPool(defender, kind);
  const args = { name: defender.name, skill: label, code: writeCode(sum.total) };
  return {
    id: alone ? kind : `${kind} ${actor}`,
    label: text(alone ? "D6.Offer.react" : "D6.Offer.named", args),
    steps: [{ type: "reactions", reactions: [reaction] }],
  };
}

function promptFor(defenders: D6Fighter[]): Text {
  if (defenders.length === 0) return text("D6.Offer.grenade");
  const seen = defenders.filter(({ hidden }) => !hidden).map(({ name }) => name);
  return text(seen.length > 0 ? "D6.Offer.prompt" : "D6.Offer.name", { names: seen.join(", ") });
}

/** A question that is put for several characters stands while any of them might react. */
export function lapseOf({ options }: Pick<Offer<unknown>, "options">, to: D6Fighter): Lapse | null {
  const isForOthers = options.some(({ id }) => id === "dive" || id.includes(" "));
  if (isForOthers || canAct(to.system)) return null;
  return { why: text("D6.Line.outOfAction", { name: to.name }), declines: true };
}
