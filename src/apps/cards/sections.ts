import { localize } from "../../host/localize.ts";
import { decidersOf } from "../../play/offers.ts";
import { owns } from "../../play/permissions.ts";
import { type Act, isPreview, liveOffers } from "../../rules/core/history/act.ts";
import { type CardButton, type Line, note } from "../../rules/core/lines.ts";
import { answerTo, type Entry, type OpenOffer } from "../../rules/core/progress.ts";
import type { Ruleset } from "../../rules/core/ruleset.ts";
import { sectionsFor, type ShownSection, veiledPrompt } from "../../rules/core/secrets.ts";
import { text, verbatim } from "../../rules/core/text.ts";
import { type LineView, lineViews } from "./lines.ts";

/** An action's sections as this user may read them. With `secret`, the card is whispered to others. */
export function sectionViews(
  act: Act,
  ruleset: Ruleset | undefined,
  secret: boolean,
): CardSectionView[] {
  const viewer = { isGM: game.user.isGM && !secret, owns: (ref: string) => owns(game.user, ref) };
  return sectionsFor(act, viewer, secret).flatMap((each) => sectionView(act, each, ruleset));
}

export interface CardSectionView {
  about: { img: string; name: string } | null;
  verdict: { tone: string; text: string } | undefined;
  lines: LineView[];
  offers: OfferView[];
  buttons: CardButtonView[];
}

function sectionView(
  act: Act,
  section: ShownSection,
  ruleset: Ruleset | undefined,
): CardSectionView[] {
  const { about, entries } = section;
  const isVeiled = ({ hidden }: Entry): boolean => section.veiled || (!!hidden && !game.user.isGM);
  const lines = entries.flatMap((entry) =>
    [...entry.lines, ...offerLines(act, entry, isVeiled(entry), ruleset)].flatMap(lineViews),
  );
  const offers = liveOffers(act).flatMap((offer) => {
    const entry = entries.find((each) => each.offer && each.path === offer.path);
    return entry ? [offerView(offer, isVeiled(entry))] : [];
  });
  if (lines.length === 0 && offers.length === 0 && (!about || section.veiled)) return [];
  const verdict = entries.findLast((entry) => entry.verdict)?.verdict;
  const view = {
    about: about && { img: about.img, name: localize(verbatim(about.name)) },
    verdict: verdict && { tone: verdict.tone, text: localize(verdict.text) },
    lines,
    offers,
    buttons:
      act.status === "undone" || act.status === "pending" ? [] : entries.flatMap(buttonViews),
  };
  return [view];
}

/** What became of an offer that nobody answered. */
function offerLines(act: Act, { path, offer }: Entry, veiled: boolean, ruleset?: Ruleset): Line[] {
  if (!offer) return [];
  const prompt = veiled ? veiledPrompt(offer.prompt) : offer.prompt;
  if (act.status === "unapplied") {
    const assumed = offer.options.at(ruleset?.offers[offer.kind]?.formality ? 0 : -1);
    return assumed ? [note(text("BB.Card.assumed", { prompt, answer: assumed.label }))] : [];
  }
  if (isPreview(act)) return [note(prompt)];
  const { lapsed, unasked, option } = answerTo({ ...offer, path }, act.answers) ?? {};
  if (lapsed) return [note(text("BB.Card.lapsed", { prompt, reason: lapsed }), "warning")];
  const taken = unasked && offer.options.find(({ id }) => id === option);
  return taken ? [note(text("BB.Card.unasked", { prompt, answer: taken.label }))] : [];
}

interface OfferOptionView {
  id: string;
  label: string;
  tick: boolean | undefined;
  first: boolean;
}

export interface OfferView {
  path: string;
  prompt: string;
  mayAnswer: boolean;
  ownDecision: boolean;
  waitingFor: string;
  options: OfferOptionView[];
  ticks: OfferOptionView[];
}

/** With `veiled`, it comes of a roll that this user may not see. */
export function offerView(offer: OpenOffer, veiled: boolean): OfferView {
  const deciders = decidersOf(offer);
  const present = deciders.filter(({ active }) => active);
  const awaited = present.length > 0 ? present : deciders;
  const options = offer.options.map(({ id, label, tick }, index) => ({
    id,
    label: localize(label),
    tick,
    first: index === 0,
  }));
  return {
    path: offer.path,
    prompt: localize(veiled ? veiledPrompt(offer.prompt) : offer.prompt),
    mayAnswer: owns(game.user, offer.to),
    ownDecision: deciders.includes(game.user),
    waitingFor: localize("BB.Card.waitingFor", {
      users: awaited.map(({ name }) => name).join(", "),
    }),
    options: options.filter(({ tick }) => !tick),
    ticks: options.filter(({ tick }) => tick),
  };
}

export interface CardButtonView {
  path: string;
  index: number;
  kind: string;
  label: string;
}

function buttonViews({ path, buttons = [] }: Entry): CardButtonView[] {
  const shown = (button: CardButton): boolean =>
    button.kind !== "amend" || game.user.isGM || (!!button.by && owns(game.user, button.by));
  return buttons.flatMap((button, index) =>
    shown(button) ? [{ path, index, kind: button.kind, label: localize(button.label) }] : [],
  );
}
