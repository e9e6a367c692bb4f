import type { Handler } from "../handler.ts";
import type { Activation } from "../schema.ts";
export const HANDLING: Partial<Record<Activation["handler"], Handler>> = {};
