import { chosenRules, chosenRuleset } from "../../data/chosen-ruleset.ts";
import { selectedTokens } from "../../host/canvas.ts";
import { SYSTEM_ID } from "../../host/system.ts";
import { playsBy } from "../../play/actors.ts";
import { callOnParty, harmOrHeal, heroes } from "../../play/party.ts";
import { intentFor, postOnceDecided } from "../../play/perform.ts";
import { reporting } from "../../play/report.ts";
import { callKey } from "../../rules/core/party/asking.ts";
import { UserError } from "../../rules/core/text.ts";
import { isRepeat } from "../clicks.ts";
import { type Command, readCommand } from "./read.ts";

/** Makes buttons of `[[/check perception 15]]`, `[[/save dex]]`, `[[/damage 3d6]]` and `[[/heal 2d4]]` in any text. */
export function registerEnrichers(): void {
  const enricher = {
    id: SYSTEM_ID,
    pattern: /\[\[\s*\/(check|save|damage|heal)\s([^\][]*)]](?:{([^{}]+)})?/gi,
    enricher: (match: RegExpMatchArray) => Promise.resolve(draw(match)),
    onRender: listen,
  };
  CONFIG.TextEditor.enrichers.push(enricher);
}

function commandOf(verb = "", words = ""): Command | null {
  const rules = chosenRules()?.party;
  return rules ? readCommand(rules, verb, words) : null;
}

/** A link, since Foundry disables the buttons of a sheet that may only be read. */
function draw([, verb, words, label]: RegExpMatchArray): HTMLElement | null {
  const command = commandOf(verb, words);
  if (!command) return null;
  const [link, icon] = [document.createElement("a"), document.createElement("i")];
  Object.assign(link, { className: "bb-enriched", role: "button", tabIndex: 0 });
  Object.assign(link.dataset, { verb, words });
  Object.assign(icon, { className: `fa-solid ${command.icon}`, ariaHidden: "true" });
  link.append(icon, label ?? command.label);
  return link;
}

const listening = new WeakSet<HTMLElement>();

function listen(element: HTMLElement): void {
  // Foundry calls this again whenever the element is moved.
  if (listening.has(element)) return;
  listening.add(element);
  const press = (event: Event): void => {
    const { verb, words } = element.querySelector<HTMLElement>(".bb-enriched")?.dataset ?? {};
    const command = commandOf(verb, words);
    if (command && !isRepeat(event)) void reporting(() => carryOut(command));
  };
  element.addEventListener("click", press);
  element.addEventListener("keydown", (event) => event.key === "Enter" && press(event));
}

/** A check is rolled by the selected tokens or, with none, by the user's own hero. The GM then asks the party. */
function carryOut({ check, choices }: Command): Promise<unknown> {
  if (!check) {
    if (!game.user.isGM) throw new UserError("BB.Problem.gmOnly");
    return harmOrHeal(choices);
  }
  const [first, ...rest] = rollers().map((actor) =>
    intentFor(actor, check.action, {
      using: check.using,
      choices: { ...check.choices, ...choices },
      targets: [],
    }),
  );
  if (first) return postOnceDecided([first, ...rest]);
  if (!game.user.isGM) throw new UserError("BB.Enricher.whoRolls");
  return callOnParty({ action: "askCheck", using: callKey(check), choices });
}

function rollers(): Actor.Implementation[] {
  const ruleset = chosenRuleset();
  const selected = selectedTokens().map(({ actor }) => actor);
  const owned = heroes()
    .map(({ parent }) => parent)
    .filter(({ isOwner }) => isOwner);
  const own = game.user.character ?? (owned.length === 1 ? owned[0] : null) ?? null;
  const all = selected.length > 0 || game.user.isGM ? selected : [own];
  return [...new Set(all)].filter(
    (actor): actor is Actor.Implementation => !!ruleset && playsBy(ruleset, actor),
  );
}
