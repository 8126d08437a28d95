// Small helpers for the document. Every text goes in as text, never as markup.

/** @import { Paint } from "./types.d.ts" */

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {string} text
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, className = "", text = "") {
  const made = document.createElement(tag);
  made.className = className;
  made.textContent = text;
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @returns {SVGElement}
 */
export function svgElement(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, String(value));
  }
  return made;
}

/**
 * Leaves an unchanged text alone, or a screen reader would read it again.
 * @param {HTMLElement} target
 * @param {string | null} text
 */
export function setText(target, text) {
  if (target.textContent !== (text ?? "")) {
    target.textContent = text;
  }
}

/**
 * Names a button that shows only an icon.
 * @param {HTMLElement} button
 * @param {string} name
 */
export function nameIconButton(button, name) {
  button.setAttribute("aria-label", name);
  button.title = name;
}

/**
 * @param {HTMLElement | SVGElement} target
 * @param {Paint | null} paint
 */
export function setPaint(target, paint) {
  target.style.setProperty("--colour", paint?.colour ?? "");
  target.style.setProperty("--ink", paint?.ink ?? "");
}

/**
 * Gives a list so many children. Those that are there stay, and with them the keyboard's focus.
 * @template {Element} Child
 * @param {Element} list
 * @param {number} count
 * @param {() => Child} make
 * @returns {Child[]}
 */
export function keepChildren(list, count, make) {
  while (list.children.length > count) {
    list.lastElementChild?.remove();
  }
  while (list.children.length < count) {
    list.append(make());
  }
  return /** @type {Child[]} */ ([...list.children]);
}

/**
 * @param {string} heading
 * @param {HTMLElement[]} body
 * @param {{ label: string, className?: string, act?: () => void }[]} choices
 */
export function showDialog(heading, body, choices) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
  const buttons = choices.map((choice) => {
    const button = element("button", choice.className, choice.label);
    button.onclick = () => {
      dialog.close();
      choice.act?.();
    };
    return button;
  });
  setText(byId("dialog-heading"), heading);
  byId("dialog-body").replaceChildren(...body);
  byId("dialog-buttons").replaceChildren(...buttons);
  dialog.showModal();
  // A long text would otherwise open at its end, where the buttons are.
  byId("dialog-heading").focus();
}

export function closeDialog() {
  /** @type {HTMLDialogElement} */ (byId("dialog")).close();
}
