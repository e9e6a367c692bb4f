import { ActorModel } from "../../data/actor-model.ts";
import { actorAt, nameOf, refOf } from "../../data/refs.ts";
import { selectedTokens } from "../../host/canvas.ts";
import { isTag } from "../../host/dom.ts";
import { localize } from "../../host/localize.ts";
import { SYSTEM_ID } from "../../host/system.ts";
import { actorStateOf } from "../../play/actors.ts";
import { clockOf } from "../../play/encounter.ts";
import { attackOf, type Order, presetOrders, violationsOf } from "../../play/group-attack.ts";
import { post } from "../../play/perform.ts";
import { reporting } from "../../play/report.ts";
import { worldOf } from "../../play/snapshot.ts";
import { currentTargets } from "../../play/targets.ts";
import { acting } from "../../rules/core/encounter.ts";
import { UserError } from "../../rules/core/text.ts";
import { buttonsOf, buttonView, type ButtonView } from "../buttons.ts";
import { byName } from "../sorting.ts";
import { template } from "../templates.ts";
import { candidates } from "./candidates.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type Base = foundry.applications.api.ApplicationV2;

/** Several attack at once, on one card. The targets are dealt out among them, and can be changed. */
export async function groupAttack(combat: Combat.Implementation | null): Promise<void> {
  const [leader, ...rest] = attackers(combat);
  if (!leader) throw new UserError("BB.Problem.noAttackers");
  const group = rest.filter(({ ruleset }) => ruleset === leader.ruleset);
  await new GroupAttackDialog(leader, group).render({ force: true });
}

/** The selected tokens or, with none selected, whoever's turn it is. */
function attackers(combat: Combat.Implementation | null): ActorModel[] {
  const selected = selectedTokens().map(({ actor }) => actor);
  const current = combat ? acting(clockOf(combat)).map(({ actor }) => actorAt(actor)) : [];
  const actors = new Set(selected.length > 1 || current.length === 0 ? selected : current);
  return [...actors]
    .map((actor) => actor?.system)
    .filter((model) => model instanceof ActorModel)
    .filter((model) => !model.rules.party.isOvercome(actorStateOf(model)))
    .filter((model) => !model.rules.isDefeated(actorStateOf(model)))
    .sort((a, b) => byName({ name: nameOf(a.parent) }, { name: nameOf(b.parent) }));
}

class GroupAttackDialog extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["bb", "bb-dialog"],
    tag: "form",
    window: { title: "BB.Tracker.volley" },
    position: { width: 520, height: "auto" as const },
    form: { handler: GroupAttackDialog.#submit, closeOnSubmit: false },
  };

  static override PARTS = {
    dialog: { template: template("group-attack"), scrollable: [".bb-scroll"] },
  };

  readonly #leader: ActorModel;
  readonly #rows: { name: string; weapons: ButtonView[] }[];
  readonly #orders: Order[];

  constructor(leader: ActorModel, others: ActorModel[]) {
    super({});
    const world = worldOf(leader);
    const armed = [leader, ...others].map((model) => {
      const buttons = buttonsOf(model, world).filter(({ place }) => place === "hud");
      return { model, buttons, weapons: buttons.map(({ using }) => using) };
    });
    this.#leader = leader;
    this.#rows = armed.map(({ model, buttons }) => ({
      name: nameOf(model.parent),
      weapons: buttons.map(buttonView),
    }));
    this.#orders = presetOrders(armed, currentTargets().map(refOf), world);
  }

  protected override async _prepareContext(
    ...options: Parameters<Base["_prepareContext"]>
  ): ReturnType<Base["_prepareContext"]> {
    const ruleset = this.#leader.rules;
    const [world, all] = [worldOf(this.#leader), candidates(ruleset)];
    const rows = this.#orders.map((order, index) => ({
      index,
      name: this.#rows[index]?.name,
      weapons: this.#rows[index]?.weapons.map((each) => ({
        ...each,
        selected: each.using === order.weapon,
      })),
      targets: all
        .filter(({ ref }) => ref !== order.actor)
        .map((each) => ({ ...each, selected: each.ref === order.target })),
      violations: order.target
        ? violationsOf(ruleset, world, order).map((each) => localize(each))
        : [],
    }));
    const asks = game.settings.get(SYSTEM_ID, "ruleBreaking") === "ask";
    const breaksRule = rows.some(({ violations }) => violations.length > 0);
    return Object.assign(await super._prepareContext(...options), {
      appId: this.id,
      rows,
      idle: this.#orders.every(({ target }) => !target),
      submit: localize(asks && breaksRule ? "BB.Dialog.anyway" : "BB.Tracker.fire"),
    });
  }

  protected override async _onFirstRender(
    ...args: Parameters<Base["_onFirstRender"]>
  ): Promise<void> {
    await super._onFirstRender(...args);
    this.element.querySelector<HTMLElement>("[type=submit]")?.focus();
    this.element.addEventListener("change", ({ target: control }) => {
      if (!isTag(control, "select")) return;
      const order = this.#orders[Number(control.dataset.row)];
      if (order) order[control.dataset.picks === "weapon" ? "weapon" : "target"] = control.value;
      void this.render();
    });
  }

  static async #submit(this: GroupAttackDialog): Promise<void> {
    const [first, ...rest] = this.#orders
      .filter(({ actor, target }) => actorAt(actor) && actorAt(target))
      .map(attackOf);
    await this.close();
    if (first) await reporting(() => post([first, ...rest]));
  }
}
