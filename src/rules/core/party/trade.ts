import * as v from "valibot";
import { type Ref, refSchema } from "../intent.ts";
import { quantityOf, unusedItemId, withQuantity } from "../inventory.ts";
import { note } from "../lines.ts";
import type { Action, ActorState, ItemState, Outcome, RulesetTypes, World } from "../ruleset.ts";
import { declareStep, type Step, type StepOf } from "../steps.ts";
import { text, type Text, UserError, verbatim } from "../text.ts";
import { stackFor } from "./gear.ts";
import { partyPanel } from "./panel.ts";
import { earn } from "./rewards.ts";
import { isBeaten, type PartyRules, type PartyTypes, purseOf } from "./rules.ts";

function gearOf<T extends RulesetTypes>(
  rules: PartyRules<T>,
  { items }: ActorState<T>,
): T["item"][] {
  return items.filter((item) => rules.stowed(item) && quantityOf(item) > 0);
}

export function hasBelongings<T extends RulesetTypes>(
  rules: PartyRules<T>,
  actor: ActorState<T>,
): boolean {
  return gearOf(rules, actor).length > 0 || purseOf(actor.system).credits > 0;
}

function itemLabel(item: ItemState, count = quantityOf(item)): Text {
  return count > 1 ? text("BB.Party.several", { name: item.name, count }) : verbatim(item.name);
}

function handing(from: Ref, to: Ref, item: ItemState, count = quantityOf(item)): Step[] {
  return [
    takeIn({ actor: to, from, item: item.id, count }),
    giveUp({ actor: from, item: item.id, count }),
  ];
}

function paying(from: Ref, to: Ref, amount: number): Step[] {
  if (amount === 0) return [];
  return [
    earn({ actor: from, what: "credits", amount: -amount }),
    earn({ actor: to, what: "credits", amount }),
  ];
}

/** An item or credits, to a hero or to anyone else whom the user owns. */
export function give<T extends PartyTypes>(rules: PartyRules<T>): Action<T> {
  return {
    targeted: true,
    plan({ actor, using, choices, targets: [aim] }, world) {
      const giver = world.actor(actor);
      const gear = gearOf(rules, giver);
      if (using && !gear.some(({ id }) => id === using))
        throw new UserError("BB.Party.Problem.notToGive", { name: giver.name });

      const form = partyPanel(choices);
      const options = [
        { value: "", label: text("BB.Party.Choice.noItem") },
        ...gear.map((each) => ({ value: each.id, label: itemLabel(each) })),
      ];
      const picked = form.pick("item", options, using);
      const item = gear.find(({ id }) => id === picked);
      const most = item ? quantityOf(item) : 1;
      // Each item has a count of its own, so that picking another does not carry one over.
      const count =
        most > 1
          ? form.number(`count-${picked}`, most, [1, most], {
              label: text("BB.Party.Choice.count"),
            })
          : 1;
      const credits = form.number("credits", 0, [0, giver.system.credits], {
        label: text(rules.words.credits),
      });

      const plan = {
        title: text("BB.Party.give"),
        img: item?.img,
        submit: "BB.Party.give",
        form,
        ambiguous: !using || most > 1,
      };
      if (!aim || aim.ref === actor)
        return { ...plan, missing: text("BB.Party.Missing.taker"), opening: {} };
      const taker = world.actor(aim.ref);
      const otherwise = text("BB.Party.Problem.notInParty", { name: taker.name });
      return {
        ...plan,
        aims: [aim],
        missing: item || credits > 0 ? undefined : text("BB.Party.Missing.gift"),
        consent: taker.hero ? [] : [{ of: taker.ref, otherwise }],
        opening: {
          next: [
            ...(item ? handing(actor, taker.ref, item, count) : []),
            ...paying(actor, taker.ref, credits),
          ],
        },
      };
    },
  };
}

/** Takes from a beaten foe: the one item that is named or, by default, all that it has. */
export function loot<T extends PartyTypes>(rules: PartyRules<T>): Action<T> {
  return {
    targeted: true,
    plan({ actor, using, choices, targets: [aim] }, world) {
      const form = partyPanel(choices);
      const plan = {
        title: text("BB.Party.loot"),
        submit: "BB.Party.take",
        form,
        ambiguous: !using,
      };
      const lacks = (key: string, args?: Text["args"]): ReturnType<Action<T>["plan"]> => ({
        ...plan,
        missing: text(`BB.Party.Missing.${key}`, args),
        opening: {},
      });
      if (!aim || aim.ref === actor) return lacks("body");
      const body = world.actor(aim.ref);
      const { name } = body;
      if (body.hidden || !isBeaten(rules, body, world)) return lacks("notBeaten", { name });
      if (!hasBelongings(rules, body)) return lacks("nothingOn", { name });

      const taken = gearOf(rules, body).filter((item) =>
        form.switch(`take-${item.id}`, !using || using === item.id, { label: itemLabel(item) }),
      );
      const { credits } = body.system;
      const label = text("BB.Party.Choice.purse", {
        what: text(rules.words.credits),
        amount: credits,
      });
      const takesPurse = credits > 0 && form.switch("takePurse", !using, { label });
      if (taken.length === 0 && !takesPurse) return lacks("nothingTicked");
      const next = [
        ...taken.flatMap((item) => handing(body.ref, actor, item)),
        ...paying(body.ref, actor, takesPurse ? credits : 0),
      ];
      return { ...plan, aims: [aim], tags: [verbatim(name)], opening: { next } };
    },
  };
}

function heldItem<T extends RulesetTypes>(
  { items }: ActorState<T>,
  id: string,
  count: number,
): T["item"] {
  const item = items.find((each) => each.id === id);
  if (!item || quantityOf(item) < count) throw new UserError("BB.Problem.itemGone");
  return item;
}

export const takeIn = declareStep("takeIn", {
  actor: refSchema,
  from: refSchema,
  item: v.string(),
  count: v.number(),
});

/** More of the very same thing joins the stack that the taker has. */
export function runTakeIn<T extends RulesetTypes>(
  rules: PartyRules<T>,
  { actor, from, item: id, count }: StepOf<typeof takeIn>,
  world: World<T>,
): Outcome<T> {
  const [taker, giver] = [world.actor(actor), world.actor(from)];
  const item = rules.stowed(heldItem(giver, id, count), giver.system);
  if (!item) throw new UserError("BB.Problem.itemGone");
  const lines = [
    note(
      text("BB.Party.Line.handed", {
        item: itemLabel(item, count),
        from: giver.name,
        to: taker.name,
      }),
      "success",
    ),
  ];

  const stack = stackFor(rules, taker.items, item);
  if (stack)
    return { lines, patch: { actor, items: [withQuantity(stack, quantityOf(stack) + count)] } };
  return {
    lines,
    patch: { actor, gains: { ...withQuantity(item, count), id: unusedItemId(id, taker.items) } },
  };
}

export const giveUp = declareStep("giveUp", {
  actor: refSchema,
  item: v.string(),
  count: v.number(),
});

export function runGiveUp<T extends RulesetTypes>(
  { actor, item: id, count }: StepOf<typeof giveUp>,
  world: World<T>,
): Outcome<T> {
  const item = heldItem(world.actor(actor), id, count);
  const left = quantityOf(item) - count;
  return { patch: left > 0 ? { actor, items: [withQuantity(item, left)] } : { actor, loses: id } };
}
