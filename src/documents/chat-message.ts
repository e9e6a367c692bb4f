import { CardModel } from "../data/card.ts";
import { keepLogsAtBottom } from "../host/chat.ts";
import { readCard } from "../play/cards.ts";
import { mayWrite } from "../play/format-guard.ts";
import { reporting } from "../play/report.ts";
import { askReferee } from "../play/requests.ts";
import { screens } from "../play/screens.ts";
import { concernsUser } from "../play/secrets.ts";

export class BladeMessage<
  out S extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<S> {
  #isDrawn = false;

  /** Takes back all that this card did. Resolves to whether it could. */
  async undo(): Promise<boolean> {
    if (!(this.system instanceof CardModel)) return false;
    return (await reporting(() => askReferee(this, { kind: "undo" }, false))) ?? false;
  }

  /** A whispered card is listed for those whose characters it has touched, even if it has no dice. */
  override get visible(): boolean {
    return super.visible || !!readCard(this)?.acts.some(concernsUser);
  }

  protected override async _preCreate(
    ...[data, options, user]: Parameters<ChatMessage["_preCreate"]>
  ): Promise<boolean | void> {
    return mayWrite(this, options) && super._preCreate(data, options, user);
  }

  protected override async _preUpdate(
    ...[changes, options, user]: Parameters<ChatMessage["_preUpdate"]>
  ): Promise<boolean | void> {
    return mayWrite(this, options, changes.system) && super._preUpdate(changes, options, user);
  }

  /** A card is drawn from its data, afresh for each viewer. */
  override async renderHTML(
    ...options: Parameters<ChatMessage["renderHTML"]>
  ): Promise<HTMLElement> {
    const element = await super.renderHTML(...options);
    const content = element.querySelector<HTMLElement>(".message-content");
    if (!content || !(this.system instanceof CardModel)) return element;
    await screens.drawCard?.(this, content);
    if (!this.isContentVisible) this.#creditRequester(element);
    if (this.#isDrawn) keepLogsAtBottom();
    this.#isDrawn = true;
    return element;
  }

  /** Foundry heads a secret roll with its author, and that is the referee. */
  #creditRequester(element: HTMLElement): void {
    const name = game.users.get(readCard(this)?.requester ?? "")?.name;
    element.querySelector(".flavor-text")?.remove();
    if (name) element.querySelector(".message-sender")?.replaceChildren(name);
  }
}
