type Listener = (...args: unknown[]) => unknown;

let lastId = 0;
const listeners = new Map<number, { hook: string; listener: Listener; once: boolean }>();

/** Runs code from the system, whose errors must not stop the table. */
export function guarded(run: () => unknown): unknown {
  try {
    return run();
  } catch (error) {
    console.error(error);
    return undefined;
  }
}

function fire(hook: string, args: unknown[], canCancel: boolean): boolean {
  for (const [id, entry] of [...listeners]) {
    if (entry.hook !== hook) continue;
    if (entry.once) listeners.delete(id);
    if (guarded(() => entry.listener(...args)) === false && canCancel) return false;
  }
  return true;
}

export const Hooks = {
  on(hook: string, listener: Listener, { once = false } = {}): number {
    if (hook === "renderChatMessage") throw new Error("Use the hook renderChatMessageHTML.");
    listeners.set(++lastId, { hook, listener, once });
    return lastId;
  },
  once: (hook: string, listener: Listener): number => Hooks.on(hook, listener, { once: true }),
  off(hook: string, which: number | Listener): void {
    for (const [id, entry] of listeners) {
      if (entry.hook === hook && (id === which || entry.listener === which)) listeners.delete(id);
    }
  },
  call: (hook: string, ...args: unknown[]): boolean => fire(hook, args, true),
  callAll: (hook: string, ...args: unknown[]): boolean => fire(hook, args, false),
};
