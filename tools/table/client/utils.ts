/** foundry.utils */
import DOMPurify from "dompurify";
import Handlebars from "handlebars";
import {
  deepClone,
  expandObject,
  getProperty,
  randomID,
  setProperty,
  type Data,
  merge,
} from "../common/objects.ts";
import { ROUTE_PREFIX } from "../common/protocol.ts";

export const utils = {
  deepClone,
  expandObject,
  getProperty,
  mergeObject(target: Data, changes: Data, options?: Data): Data {
    if (options) throw new Error("The options of mergeObject differ between v13 and v14.");
    return merge(target, changes);
  },
  setProperty,
  randomID,
  debounce<Args extends unknown[]>(
    run: (...args: Args) => void,
    delay: number,
  ): (...args: Args) => void {
    let timer: ReturnType<typeof setTimeout> | undefined;
    return (...args) => {
      clearTimeout(timer);
      timer = setTimeout(() => run(...args), delay);
    };
  },
  escapeHTML: (text: string): string => Handlebars.escapeExpression(text),
  cleanHTML: (html: string): string => DOMPurify.sanitize(html),
  getRoute: (path: string): string => `${ROUTE_PREFIX}/${path.replace(/^\/+/, "")}`,
};
