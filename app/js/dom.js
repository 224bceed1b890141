// Small helpers for making and finding elements. Text always goes in as text.

import { say } from "./language.js";

/** @import { Action, Offer } from "./protocol.js" */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [_type] only tells the type checker what will be found
 */
export function find(selector, _type) {
  const found = document.querySelector(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return /** @type {T} */ (found);
}

/** @param {string} selector */
export const findAll = (selector) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/**
 * Set attributes: true sets an empty one, and false or null removes it.
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
  return element;
}

/** @param {string} tag @param {Attributes} [attributes] @param {(Node | string)[]} children */
export function html(tag, attributes = {}, ...children) {
  const element = set(document.createElement(tag), attributes);
  element.append(...children);
  return element;
}

/** @param {string} tag @param {Attributes} [attributes] @param {(Node | string)[]} children */
export function svg(tag, attributes = {}, ...children) {
  const element = set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  element.append(...children);
  return element;
}

/** @param {string} label @param {() => void} onClick @param {Attributes} [attributes] */
export function button(label, onClick, attributes = {}) {
  const element = html("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", onClick);
  return element;
}

/** A large button, named by its label and described by its detail.
 * @param {{label: string, detail?: string, done?: boolean, primary?: boolean}} choice
 * @param {() => void} onPress
 */
export function choiceButton({ label, detail = "", done, primary }, onPress) {
  const element = button("", onPress, { class: primary ? "choice primary" : "choice" });
  const tick = done ? [html("i", { class: "tick", role: "img", "aria-label": say("(done)") })] : [];
  element.append(html("b", {}, label, ...tick), " ", html("small", {}, detail));
  return element;
}

/** A button that the engine has offered. @param {Offer} offer @param {(action: Action) => void} send */
export function offerButton(offer, send) {
  const { label, detail, action, opens, primary } = offer;
  const press = () => action && send(action);
  if (detail) return choiceButton(offer, press);
  return button(label, press, { class: primary && "primary", "data-open": opens });
}

/**
 * A sentence in which each card, such as 10♥, has an element of its own. That colours the suit, and
 * stops the browser from translating the card or drawing the suit as an emoji.
 * @param {string} text
 */
export function sentence(text) {
  const parts = text.split(/((?:10|[2-9\p{Lu}])[♣♦♥♠])/u).map((part, i) => {
    if (i % 2 === 0) return part;
    const symbol = part.slice(-1);
    const suit = html("span", { "data-suit": "CDHS"["♣♦♥♠".indexOf(symbol)] }, symbol);
    return html("b", { class: "named", translate: "no" }, part.slice(0, -1), suit);
  });
  return html("span", {}, ...parts);
}

/** A date as 2026-12-25, in the player's own time zone. @param {Date} date */
export const isoDay = (date) =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
