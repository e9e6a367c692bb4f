// Where the module Dice So Nice is active, its dice land before their result does.

/** In milliseconds. Its promises can fail to settle, and another GM tab steps in after six seconds. */
const PATIENCE = 4000;

const rolling = new WeakMap<ChatMessage.Implementation, Promise<unknown>>();

function ask(method: string, ...args: unknown[]): Promise<unknown> | undefined {
  const module: unknown = Reflect.get(game, "dice3d");
  const call: unknown = typeof module === "object" && module && Reflect.get(module, method);
  if (typeof call !== "function") return undefined;
  const shown = new Promise((resolve) => resolve(Reflect.apply(call, module, args))).catch(
    console.warn,
  );
  return Promise.race([shown, new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
}

/** The module animates a new message's rolls by itself, and must be asked about them before they land. */
export function watchDice(message: ChatMessage.Implementation): void {
  const landing = message.rolls.length > 0 && ask("waitFor3DAnimationByMessageID", message.id);
  if (landing) rolling.set(message, landing);
}

export async function diceLanded(message: ChatMessage.Implementation): Promise<void> {
  await rolling.get(message);
}

export interface Throw {
  roll: Roll;
  /** Whose dice they are. */
  user: User.Implementation;
  speaker: object;
  /** Who may see them. Nobody stands for everyone. */
  whisper: string[];
}

/** For dice that are rolled after their message was posted. */
export async function showDice(
  throws: Throw[],
  message: ChatMessage.Implementation,
): Promise<void> {
  // The fifth argument hides the dice from this client alone.
  const blind = !message.isContentVisible;
  await Promise.all(
    throws.flatMap(
      ({ roll, user, speaker, whisper }) =>
        ask(
          "showForRoll",
          roll,
          user,
          true,
          whisper.length > 0 ? whisper : null,
          blind,
          message.id,
          speaker,
        ) ?? [],
    ),
  );
}
