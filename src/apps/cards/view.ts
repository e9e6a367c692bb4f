import type { CardData } from "../../data/card.ts";
import { rulesetById } from "../../data/chosen-ruleset.ts";
import { rulesOf } from "../../data/loading.ts";
import { localize } from "../../host/localize.ts";
import { npcOffersOn } from "../../play/answer-all.ts";
import { type Card, requesterOf } from "../../play/cards.ts";
import { mayUndo, owns } from "../../play/permissions.ts";
import { concernsUser } from "../../play/secrets.ts";
import {
  type Act,
  isPreview,
  isWithheld,
  liveOffers,
  receiptsOf,
  waitsFor,
} from "../../rules/core/history/act.ts";
import type { Ruleset } from "../../rules/core/ruleset.ts";
import { verbatim } from "../../rules/core/text.ts";
import { type CardSectionView, offerView, type OfferView, sectionViews } from "./sections.ts";

const STATUS_ICONS: Record<Act["status"], string> = {
  posted: "",
  pending: "fa-hourglass-half",
  held: "fa-hand",
  unapplied: "fa-dice-d20",
  waiting: "fa-circle-question",
  applied: "fa-check",
  failed: "fa-triangle-exclamation",
  undone: "fa-rotate-left",
};

/** With more actions than this, a card shows each as one row that opens. */
const MOST_UNFOLDED = 2;

export interface CardView {
  masked?: boolean;
  parts?: MaskedActView[];
  allNpcs: string;
  acts?: { sections: CardSectionView[]; undo: boolean; confirm: boolean; barred: boolean }[];
  several?: boolean;
  folded?: boolean;
  title?: string | false;
  undoAll?: boolean;
  confirmAll?: boolean;
}

/** A card as this viewer may see it. */
export function cardView(card: Card, data: CardData): CardView {
  const model = rulesetById(data.ruleset);
  const ruleset = model && rulesOf(model);
  if (!card.isContentVisible) {
    const parts = data.acts.flatMap((act, index) => maskedView(act, index, ruleset));
    return { masked: true, parts, allNpcs: allNpcsLabel(card) };
  }
  const requester = requesterOf(card, data);
  const acts = data.acts.map((act, index) => ({
    ...actView(act, index, mayUndo(game.user, requester, act)),
    sections: sectionViews(act, ruleset, false),
  }));
  const several = acts.length > 1;
  return {
    acts,
    several,
    folded: acts.length > MOST_UNFOLDED,
    title: acts.length > MOST_UNFOLDED && sharedTitle(data),
    undoAll: several && acts.some(({ undo }) => undo) && acts.every(({ barred }) => !barred),
    confirmAll: several && acts.some(({ confirm }) => confirm),
    allNpcs: allNpcsLabel(card),
  };
}

export interface MaskedActView {
  index: number;
  sections?: CardSectionView[];
  offers?: OfferView[];
}

/** A secret roll may still hurt this user's characters, or need their decision. Their own blind roll stays blind. */
function maskedView(act: Act, index: number, ruleset: Ruleset | undefined): MaskedActView[] {
  const isOwn = act.heading.name !== "" && owns(game.user, act.intent.actor);
  if (!isOwn)
    return concernsUser(act) ? [{ index, sections: sectionViews(act, ruleset, true) }] : [];
  const offers = liveOffers(act).filter(({ to }) => owns(game.user, to));
  return offers.length > 0 ? [{ index, offers: offers.map((each) => offerView(each, true)) }] : [];
}

function sharedTitle({ acts }: CardData): string {
  const [first = "", ...others] = acts.map(({ heading }) => localize(heading.title));
  return others.every((each) => each === first) ? first : "";
}

/** Named after the answer that it gives, if that is the same for all: "Roll for all NPCs". */
function allNpcsLabel(card: Card): string {
  const offers = game.user.isGM ? npcOffersOn(card) : [];
  if (offers.length < 2) return "";
  const [first, ...others] = offers.map(({ options }) => options[0] && localize(options[0].label));
  const answer =
    first && others.every((each) => each === first) ? first : localize("BB.Card.accept");
  return localize("BB.Card.forAllNpcs", { answer });
}

interface ActView {
  undo: boolean;
  confirm: boolean;
  /** It stands, and this user may not undo it. */
  barred: boolean;
}

function actView(act: Act, index: number, undoes: boolean): ActView {
  const { heading, status } = act;
  const { isGM } = game.user;
  const inForce = status === "applied" || status === "waiting" || receiptsOf(act).length > 0;
  const withheld = isWithheld(act);
  const awaitsGm = status === "pending" && !game.users.activeGM;
  const chose = Object.keys(act.intent.choices).length > 0;
  // An item that was only shown has no dice and no switches to correct.
  const revisable = status === "posted" && (chose || act.rolls.length > 0);
  const view = {
    index,
    name: localize(verbatim(heading.name)),
    title: localize(heading.title),
    img: heading.img,
    tags: heading.tags.map((tag) => localize(tag)),
    status,
    statusIcon: STATUS_ICONS[status],
    statusLabel: status === "posted" ? "" : localize(`BB.Status.${status}`),
    preview: isPreview(act),
    corrected: act.attempt > 0,
    problem: act.problem && localize(act.problem),
    awaitsGm,
    reworked: act.reworked,
    waitsForAnswer: waitsFor(act).length > 0,
    result: act.intent.targets.length === 0 && resultOf(act),
    slim: heading.name === "",
    // That a turn has passed is plain from the tracker, and going back is for the GM.
    footless: heading.name === "" && status === "applied" && !isGM,
    needsAttention: status === "waiting" || status === "failed",
    undo: undoes && (status === "pending" ? awaitsGm : inForce || status === "held"),
    undoLabel: localize(awaitsGm ? "BB.Card.withdraw" : "BB.Card.undo"),
    barred: !undoes && status !== "undone",
    confirm: isGM && withheld,
    correct:
      isGM &&
      status !== "pending" &&
      (heading.name !== "" || chose) &&
      (inForce || withheld || revisable || status === "failed"),
  };
  return view;
}

/** The total of a lone roll, such as a check, for its row of a folded card. */
function resultOf({ log }: Act): { total: number | undefined } | undefined {
  const rolls = log
    .filter(({ hidden }) => !hidden || game.user.isGM)
    .flatMap(({ lines }) => lines)
    .filter(({ dice, secret }) => dice?.length && !secret);
  return rolls.length > 0 ? { total: rolls.at(-1)?.total } : undefined;
}
