import { actorAt, nameOf, refOf } from "../../data/refs.ts";
import { isTag } from "../../host/dom.ts";
import { localize, notify } from "../../host/localize.ts";
import { existingActorAt, isHidden } from "../../play/actors.ts";
import { aimedAtMap } from "../../play/perform.ts";
import { seesNumbersOf } from "../../play/permissions.ts";
import { needsDecision, rulesetFor } from "../../play/plans.ts";
import { snapshot, venueOf } from "../../play/snapshot.ts";
import { currentTargets } from "../../play/targets.ts";
import {
  type Choices,
  CHOSEN_TARGETS,
  type Intent,
  type Ref,
  requireWithinLimits,
  type Target,
} from "../../rules/core/intent.ts";
import { planAction } from "../../rules/core/plans.ts";
import type { Plan, Ruleset, World } from "../../rules/core/ruleset.ts";
import { type Text, UserError } from "../../rules/core/text.ts";
import { dataOf } from "../clicks.ts";
import { InputKeeper } from "../input-keeper.ts";
import { template } from "../templates.ts";
import { readWhole, requireWhole } from "../typed.ts";
import { candidates } from "./candidates.ts";
import { panelView, previewTotal } from "./panels.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type Base = foundry.applications.api.ApplicationV2;

/** Shows an intent's switches and the sums they make. `correcting` is the world that an action was made in. */
export function review(intent: Intent, correcting?: World): Promise<Intent | null> {
  return new Promise((resolve) => {
    void new ActionDialog(intent, correcting, resolve).render({ force: true });
  });
}

class ActionDialog extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["bb", "bb-dialog"],
    tag: "form",
    position: { width: 520, height: "auto" as const },
    form: { handler: ActionDialog.#submit, closeOnSubmit: false },
    actions: { dropTarget: ActionDialog.#dropTarget, pickArea: ActionDialog.#pickArea },
  };

  static override PARTS = { dialog: { template: template("dialog"), scrollable: [".bb-scroll"] } };

  readonly #ruleset: Ruleset;
  readonly #correcting: World | undefined;
  readonly #resolve: (intent: Intent | null) => void;
  readonly #steady = new InputKeeper();
  #intent: Intent;
  #plan: Plan;
  /** Why the last edit was not taken. */
  #problem: Text | null = null;
  #hooks = { target: 0, token: 0, actor: 0 };

  constructor(
    intent: Intent,
    correcting: World | undefined,
    resolve: (intent: Intent | null) => void,
  ) {
    super({});
    this.#ruleset = rulesetFor(intent);
    this.#correcting = correcting;
    this.#resolve = resolve;
    this.#plan = this.#planOf(intent);
    this.#intent = { ...intent, targets: this.#plan.aims ?? intent.targets };
  }

  override get title(): string {
    if (this.#plan.impersonal) return localize(this.#plan.title);
    const actor = actorAt(this.#intent.actor);
    const args = { name: actor ? nameOf(actor) : "", title: this.#plan.title };
    return localize(this.#correcting ? "BB.Dialog.correctTitle" : "BB.Dialog.title", args);
  }

  #worldOf(intent: Intent): World {
    return this.#correcting ?? snapshot(this.#ruleset, venueOf(existingActorAt(intent.actor)));
  }

  #planOf(intent: Intent): Plan {
    return planAction(this.#ruleset, this.#worldOf(intent), intent);
  }

  /** Whether this target gets odds: one who comes up for several rolls has them once, for all. */
  #hasOdds(ref: Ref, index: number): boolean {
    const { actor, action, targets } = this.#intent;
    const isRoll =
      !this.#correcting && !this.#plan.missing && !this.#ruleset.actions[action]?.reserved;
    return (
      isRoll &&
      ref !== actor &&
      seesNumbersOf(ref) &&
      targets.findIndex((each) => each.ref === ref) === index
    );
  }

  get #targeted(): boolean {
    return this.#ruleset.actions[this.#intent.action]?.targeted ?? false;
  }

  protected override async _prepareContext(
    ...options: Parameters<Base["_prepareContext"]>
  ): ReturnType<Base["_prepareContext"]> {
    const {
      form: panel,
      targets: panels = [],
      violations: objections = [],
      captions = [],
      missing,
    } = this.#plan;
    const others = this.#targeted ? candidates(this.#ruleset) : [];
    const { targets } = this.#intent;
    // A target's defense is no roll, and may be a secret.
    const first = [...(panels[0]?.previews ?? []), ...panel.previews].find(
      ({ secretOf }) => !secretOf,
    );
    const total = first && targets.length <= 1 ? previewTotal(first) : "";
    return Object.assign(await super._prepareContext(...options), {
      appId: this.id,
      panel: panelView(panel, this.id),
      targeted: this.#targeted,
      targets: targets.map(({ ref }, index) => {
        const actor = actorAt(ref);
        const own = panels[index];
        const view = own && panelView(own, `${this.id}-${index}`);
        const name = actor ? nameOf(actor) : "";
        const options = [
          { ref, name, selected: true },
          ...others.filter((other) => other.ref !== ref),
        ];
        return {
          index,
          name,
          options,
          caption: captions[index] && localize(captions[index]),
          panel: view,
          unseen: !game.user.isGM && isHidden(ref),
          oddsOn: this.#hasOdds(ref, index) && ref,
        };
      }),
      candidates: others,
      area: !!this.#plan.area,
      missing: missing && localize(missing),
      objections: objections.filter((each) => each !== missing).map((each) => localize(each)),
      problem: this.#problem && localize(this.#problem),
      submit: localize(this.#submitLabel(total), { total }),
    });
  }

  #submitLabel(total: string): string {
    if (this.#correcting) return "BB.Dialog.correct";
    if (needsDecision(this.#plan)) return "BB.Dialog.anyway";
    return this.#plan.submit ?? (total ? "BB.Dialog.roll" : "BB.Dialog.go");
  }

  protected override async _onFirstRender(
    ...args: Parameters<Base["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    this.#steady.listen(this.element, (control) => this.#revise(() => this.#edited(control)));
    this.#hooks.token = Hooks.on("updateToken", () => this.#revise(() => this.#intent));
    this.#hooks.actor = Hooks.on("updateActor", (changed) => {
      const { actor, targets } = this.#intent;
      if ([actor, ...targets.map(({ ref }) => ref)].includes(refOf(changed)))
        this.#revise(() => this.#intent);
    });
    this.#hooks.target = Hooks.on("targetToken", (user) => {
      if (user.id !== game.user.id || !this.#targeted) return;
      const refs = currentTargets().map(refOf);
      this.#revise(() => this.#aimedAt(refs));
    });
  }

  protected override async _preRender(...args: Parameters<Base["_preRender"]>): Promise<void> {
    await super._preRender(...args);
    if (!args[1].isFirstRender) await this.#steady.beforeRedraw(this.element);
  }

  protected override async _onRender(...args: Parameters<Base["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    this.#steady.afterRedraw(this.element);
    if (args[1].isFirstRender) this.element.querySelector<HTMLElement>("[type=submit]")?.focus();
    if (this.element.querySelector("[data-odds]")) void this.#showOdds();
  }

  async #showOdds(): Promise<void> {
    const { showOdds } = await import("./odds.ts");
    if (this.rendered)
      await showOdds(this.element, this.#ruleset, this.#worldOf(this.#intent), this.#intent);
  }

  protected override _onClose(...args: Parameters<Base["_onClose"]>): void {
    super._onClose(...args);
    Hooks.off("targetToken", this.#hooks.target);
    Hooks.off("updateToken", this.#hooks.token);
    Hooks.off("updateActor", this.#hooks.actor);
    this.#resolve(null);
  }

  /** Takes a changed intent only if the rules can make a plan of it. */
  #revise(change: () => Intent): void {
    try {
      const intent = change();
      requireWithinLimits(intent);
      this.#plan = this.#planOf(intent);
      this.#intent = { ...intent, targets: this.#plan.aims ?? intent.targets };
      this.#problem = null;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.#problem = error.reason;
    }
    void this.render();
  }

  #aimedAt(refs: Ref[]): Intent {
    const { targets } = this.#intent;
    const same = (ref: Ref, index: number): Target | undefined =>
      targets[index]?.ref === ref ? targets[index] : undefined;
    return {
      ...this.#intent,
      targets: refs.map((ref, index) => same(ref, index) ?? { ref, choices: {} }),
    };
  }

  #edited(control: HTMLElement): Intent {
    const intent = this.#intent;
    const id = control.dataset.choice;
    if (!id) {
      const refs = intent.targets.map(({ ref }) => ref);
      const picked = isTag(control, "select") ? control.value : "";
      return this.#aimedAt(
        refs.toSpliced(Number(dataOf(control, "target") ?? refs.length), 1, picked),
      );
    }
    const choice = { [id]: valueOf(control) };
    const at = dataOf(control, "target");
    if (at === undefined) return { ...intent, choices: { ...intent.choices, ...choice } };
    const targets = intent.targets.map((target, index) =>
      index === Number(at) ? { ...target, choices: { ...target.choices, ...choice } } : target,
    );
    return { ...intent, targets };
  }

  static async #pickArea(this: ActionDialog): Promise<void> {
    const intent = await aimedAtMap(this.#intent, this.#plan);
    if (intent) this.#revise(() => intent);
  }

  static #dropTarget(this: ActionDialog, _: Event, button: HTMLElement): void {
    const at = Number(dataOf(button, "target"));
    const targets = this.#intent.targets.filter((_, index) => index !== at);
    // Without this, an area would catch everyone again as soon as its last victim was taken out.
    const choices = { ...this.#intent.choices, [CHOSEN_TARGETS]: true };
    this.#revise(() => ({ ...this.#intent, targets, choices }));
  }

  static async #submit(this: ActionDialog): Promise<void> {
    // What was just typed was not taken, so rolling now would not do what the user meant.
    if (this.#problem) {
      notify("warn", this.#problem);
      this.#problem = null;
      return;
    }
    this.#resolve(this.#intent);
    await this.close();
  }
}

function valueOf(control: HTMLElement): Choices[string] {
  if (isTag(control, "select")) return control.value;
  if (!isTag(control, "input")) return null;
  if (control.type === "checkbox") return control.checked !== control.hasAttribute("data-inverted");
  const { min, max, optional } = control.dataset;
  if (min === undefined) return control.value;
  const read = optional === undefined ? requireWhole : readWhole;
  return read(control.value, control.getAttribute("aria-label") ?? "", Number(min), Number(max));
}
