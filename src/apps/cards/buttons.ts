import { actorAt } from "../../data/refs.ts";
import { selectedTokens } from "../../host/canvas.ts";
import { answerAll, npcOffersOn } from "../../play/answer-all.ts";
import { type Card, readCard } from "../../play/cards.ts";
import { worldOfAct } from "../../play/history.ts";
import { optionFor, setHabit } from "../../play/offers.ts";
import { harmOrHeal } from "../../play/party.ts";
import { intentFor, postOnceDecided } from "../../play/perform.ts";
import { askReferee } from "../../play/requests.ts";
import type { Choices } from "../../rules/core/intent.ts";
import { openOffers } from "../../rules/core/progress.ts";
import { UserError } from "../../rules/core/text.ts";
import { dataOf } from "../clicks.ts";

/** Does what a button on a card says. */
export async function pressButton(card: Card, button: HTMLElement): Promise<unknown> {
  const data = readCard(card);
  const { card: kind, path = "", option = "" } = button.dataset;
  const at = dataOf(button, "act");
  if (kind === "harmOrHeal") return harmOrHeal({ amount: option });
  if (kind === "allNpcs") return answerAll(npcOffersOn(card), "always");
  if (kind === "undo" || kind === "confirm") {
    return askReferee(card, { kind, ...(at && { act: Number(at) }) });
  }

  const index = Number(at);
  const act = data?.acts[index];
  if (!data || !act) throw new UserError("BB.Problem.cardGone");
  if (kind === "answer") return askReferee(card, { kind, act: index, path, option });

  if (kind === "always" || kind === "never") {
    const offer = openOffers(act).find((each) => each.path === path);
    if (!offer) return;
    await setHabit(data.ruleset, offer.kind, kind);
    return askReferee(card, {
      kind: "answer",
      act: index,
      path,
      option: optionFor(kind, offer) ?? "",
    });
  }

  const pressed = act.log.find((entry) => entry.path === path)?.buttons?.[Number(option)];
  if (pressed?.kind === "amend")
    return askReferee(card, { kind: "amend", act: index, path, button: Number(option) });
  if (pressed) return applyToSelected(pressed.action, pressed.choices, card.whisper.length > 0);

  const targets = act.intent.targets.filter(({ ref }) => actorAt(ref));
  const { review } = await import("../dialogs/action-dialog.ts");
  const intent = await review({ ...act.intent, targets }, worldOfAct(card, data, index));
  return intent && askReferee(card, { kind: "correct", act: index, intent });
}

async function applyToSelected(action: string, choices: Choices, secret: boolean): Promise<void> {
  const actors = new Set(selectedTokens().flatMap(({ actor }) => (actor ? [actor] : [])));
  const [first, ...rest] = [...actors].map((actor) =>
    intentFor(actor, action, { choices, targets: [] }),
  );
  if (!first) throw new UserError("BB.Problem.noneSelected");
  await postOnceDecided([first, ...rest], { secret });
}
