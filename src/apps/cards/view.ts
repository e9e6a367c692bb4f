import { isPreview, type Act, type CardData } from "../../data/card.ts";
import { say } from "../../host/say.ts";
import { npcOffersOn } from "../../play/answer-all.ts";
import { requesterOf, type Card } from "../../play/cards.ts";
import { decidersOf } from "../../play/offers.ts";
import { mayUndo, owns } from "../../play/permissions.ts";
import { liveOffers } from "../../play/waiting.ts";
import { note, type CardButton, type Line } from "../../rules/core/lines.ts";
import type { Entry, OpenOffer, Section } from "../../rules/core/progress.ts";
import { text } from "../../rules/core/text.ts";
import { lineViews } from "./lines.ts";

const STATUS_ICONS: Record<Act["status"], string> = {
  posted: "",
  pending: "fa-hourglass-half",
  held: "fa-hand",
  unapplied: "fa-dice-d20",
  waiting: "fa-circle-question",
  answered: "fa-hourglass-half",
  applied: "fa-check",
  failed: "fa-triangle-exclamation",
  undoing: "fa-hourglass-half",
  undone: "fa-rotate-left",
};

/** With more actions than this, a card shows each as one row that opens. */
const MOST_UNFOLDED = 2;

/** A card as this viewer may see it. */
export function cardView(card: Card, data: CardData): object {
  if (!card.isContentVisible) {
    // A secret roll may still need this user's decision.
    const offers = data.acts.flatMap((act, index) =>
      liveOffers(act)
        .filter(({ to }) => owns(game.user, to))
        .map((offer) => ({ ...offerView(offer), act: index })),
    );
    return { masked: true, offers, allNpcs: allNpcsLabel(card) };
  }
  const undoes = mayUndo(game.user, requesterOf(card, data));
  const acts = data.acts.map((act, index) => actView(act, index, undoes));
  const several = acts.length > 1;
  return {
    acts,
    several,
    folded: acts.length > MOST_UNFOLDED,
    title: acts.length > MOST_UNFOLDED && sharedTitle(data),
    undoAll: several && acts.some(({ undo }) => undo),
    confirmAll: several && acts.some(({ confirm }) => confirm),
    allNpcs: allNpcsLabel(card),
  };
}

function sharedTitle({ acts }: CardData): string {
  const [first = "", ...others] = acts.map(({ heading }) => say(heading.title));
  return others.every((each) => each === first) ? first : "";
}

/** Named after the answer that it gives, if that is the same for all: "Roll for all NPCs". */
function allNpcsLabel(card: Card): string {
  const offers = game.user.isGM ? npcOffersOn(card) : [];
  if (offers.length < 2) return "";
  const [first, ...others] = offers.map(({ options }) => options[0] && say(options[0].label));
  const answer = first && others.every((each) => each === first) ? first : say("BB.Card.accept");
  return say("BB.Card.forAllNpcs", { answer });
}

function actView(act: Act, index: number, undoes: boolean): { undo: boolean; confirm: boolean } {
  const { heading, status, log } = act;
  const { isGM } = game.user;
  const inForce =
    status === "applied" || status === "waiting" || act.receipts.some((r) => !r.undone);
  const withheld = status === "held" || status === "unapplied";
  const chose = Object.keys(act.intent.choices).length > 0;
  // An item that was only shown has no dice and no switches to correct.
  const revisable = status === "posted" && (chose || act.rolls.length > 0);
  const sections: Section[] = [
    { path: "", about: null },
    ...log.flatMap((each) => each.branches ?? []),
  ];
  const view = {
    index,
    name: heading.name,
    title: say(heading.title),
    img: heading.img,
    tags: heading.tags.map((tag) => say(tag)),
    status,
    statusIcon: STATUS_ICONS[status],
    statusLabel: status === "posted" ? "" : say(`BB.Status.${status}`),
    preview: isPreview(act),
    corrected: act.attempt > 0,
    problem: act.problem && say(act.problem),
    awaitsGm: status === "pending" && !game.users.activeGM,
    sections: sections.map((section) => sectionView(act, section)).filter((each) => each !== null),
    result: act.intent.targets.length === 0 && resultOf(act),
    slim: heading.name === "",
    // That a turn has passed is plain from the tracker, and going back is for the GM.
    footless: heading.name === "" && status === "applied" && !isGM,
    needsAttention: status === "waiting" || status === "failed",
    undo: undoes && status !== "undoing" && (inForce || status === "held"),
    confirm: isGM && withheld,
    correct:
      isGM &&
      (heading.name !== "" || chose) &&
      (inForce || withheld || revisable || status === "failed"),
  };
  return view;
}

/** The total of a lone roll, such as a check, for its row of a folded card. */
function resultOf({ log }: Act): { total: number | undefined } | undefined {
  const rolls = log
    .flatMap(({ lines }) => lines)
    .filter(({ dice, secret }) => dice?.length && !secret);
  return rolls.length > 0 ? { total: rolls.at(-1)?.total } : undefined;
}

function sectionView(act: Act, { path, about }: Section): object | null {
  if (about?.hidden && !game.user.isGM) return null;
  const entries = act.log.filter(({ section }) => section === path);
  const lines = entries.flatMap((entry) =>
    [...entry.lines, ...unaskedLines(act, entry)].flatMap(lineViews),
  );
  const offers = liveOffers(act).filter((offer) =>
    entries.some((entry) => entry.path === offer.path),
  );
  if (lines.length === 0 && !about && offers.length === 0) return null;
  const verdict = entries.findLast((entry) => entry.verdict)?.verdict;
  const over = act.status === "undone" || act.status === "undoing";
  return {
    about,
    verdict: verdict && { tone: verdict.tone, text: say(verdict.text) },
    lines,
    offers: offers.map(offerView),
    buttons: over ? [] : entries.flatMap(buttonViews),
  };
}

function unaskedLines({ answers }: Act, { path, offer }: Entry): Line[] {
  const answer = answers.find((each) => each.path === path && each.unasked);
  const option = offer?.options.find(({ id }) => id === answer?.option);
  return offer && option
    ? [note(text("BB.Card.unasked", { prompt: offer.prompt, answer: option.label }))]
    : [];
}

export function offerView(offer: OpenOffer): object {
  const deciders = decidersOf(offer);
  const present = deciders.filter(({ active }) => active);
  const awaited = present.length > 0 ? present : deciders;
  const options = offer.options.map(({ id, label, tick }, index) => ({
    id,
    label: say(label),
    tick,
    first: index === 0,
  }));
  return {
    path: offer.path,
    prompt: say(offer.prompt),
    mayAnswer: owns(game.user, offer.to),
    ownDecision: deciders.includes(game.user),
    waitingFor: say("BB.Card.waitingFor", { users: awaited.map(({ name }) => name).join(", ") }),
    options: options.filter(({ tick }) => !tick),
    ticks: options.filter(({ tick }) => tick),
  };
}

function buttonViews({ path, buttons = [] }: Entry): object[] {
  const shown = (button: CardButton): boolean =>
    button.kind !== "amend" || game.user.isGM || (!!button.by && owns(game.user, button.by));
  return buttons.flatMap((button, index) =>
    shown(button) ? [{ path, index, kind: button.kind, label: say(button.label) }] : [],
  );
}
