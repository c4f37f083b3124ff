// Making elements. Text always goes in as text, so nothing from a link or a file can become markup.

import { Phrase } from "./language.js";

/** @typedef {Record<string, Phrase | string | number | boolean>} Attributes */
/** @typedef {Node | Phrase | string} Child */

/**
 * The phrase that each text node or attribute shows, so that it can follow a change of language.
 * @type {WeakMap<Node, Phrase>}
 */
const phrases = new WeakMap();

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  setAttributes(made, attributes);
  setChildren(made, ...children);
  return made;
}

/**
 * An element of an SVG drawing.
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(made, attributes);
  setChildren(made, ...children);
  return made;
}

/**
 * @param {Attributes} attributes
 * @param {Child} label
 * @param {() => unknown} press
 */
export function button(attributes, label, press) {
  const made = element("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", press);
  return made;
}

/**
 * @param {Element} target
 * @param {Attributes} attributes
 */
export function setAttributes(target, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "boolean") {
      target.toggleAttribute(name, value);
    } else {
      target.setAttribute(name, String(value));
    }
    if (value instanceof Phrase) {
      phrases.set(/** @type {Attr} */ (target.getAttributeNode(name)), value);
    }
  }
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function setChildren(parent, ...children) {
  parent.replaceChildren();
  for (const child of children) {
    if (child instanceof Phrase) {
      const text = new Text(String(child));
      phrases.set(text, child);
      parent.append(text);
    } else {
      parent.append(child);
    }
  }
}

/**
 * Puts every phrase within a node into the chosen language.
 * @param {Node} node
 */
export function translate(node) {
  if (phrases.has(node)) {
    node.nodeValue = String(phrases.get(node));
  }
  if (node instanceof Element) {
    for (const part of [...node.attributes, ...node.childNodes]) {
      translate(part);
    }
  }
}

/**
 * The text that the build put into the page under this name, if there is any.
 * @param {string} id
 */
export function storedText(id) {
  return document.querySelector(`script#${CSS.escape(id)}`)?.textContent ?? "";
}

let idsGiven = 0;

/** An id that no other element has, for tying a label or a message to a control. */
export function newId() {
  idsGiven += 1;
  return `id-${idsGiven}`;
}
