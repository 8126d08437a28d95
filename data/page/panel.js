// All that stands round the board: the seats and their clocks, the buttons, the rainbow and the rules.

import { byId, element, keepChildren, setPaint, setText, showDialog, svgElement } from "./dom.js";

/** @import { Button, Clock, Seat, Setup, SignUp, View } from "./types.d.ts" */

/** The rainbow is so many arcs high, counting the hollow under it. `page.css` has the same number. */
const RAINBOW_HEIGHT = 7.5;
const CLOCK_TICK_MS = 200;

export class Panel {
  /**
   * @param {Setup} setup
   * @param {(button: Button) => void} press
   * @param {(name: string) => void} rename
   */
  constructor(setup, press, rename) {
    const texts = setup.texts;
    this.texts = texts;
    this.press = press;
    /** @type {View | null} */
    this.view = null;
    this.shownAt = 0;
    this.isLost = false;
    this.hasShownPlay = false;

    setText(byId("heading"), texts.table);
    setText(byId("leave"), texts.leave);
    setText(byId("show-rules"), texts.rules);
    byId("show-rules").onclick = () => this.showRules();
    setText(byId("seat-computer"), texts.seatComputer);
    byId("seat-computer").onclick = () => this.showLevels();

    setText(byId("name-label"), texts.yourName);
    this.nameField = /** @type {HTMLInputElement} */ (byId("name"));
    this.nameField.maxLength = setup.maxNameLength;
    this.nameField.onchange = () => rename(this.nameField.value);
    byId("name-form").onsubmit = (event) => {
      event.preventDefault();
      this.nameField.blur();
    };
    setInterval(() => this.drawClocks(), CLOCK_TICK_MS);
  }

  /** @param {View} view */
  show(view) {
    this.view = view;
    this.shownAt = performance.now();
    this.isLost = false;
    this.hasShownPlay ||= view.signUp === null;
    this.draw(view);
    setText(byId("news"), view.news);
  }

  /** The buttons are greyed out and the clocks are hidden, since neither can be trusted. */
  showLoss() {
    this.isLost = true;
    if (this.view) {
      this.draw(this.view);
    }
  }

  /** @param {View} view */
  draw(view) {
    const table = byId("table");
    table.classList.toggle("lost", this.isLost);
    const hasResultToShow = view.showsResult && (this.hasShownPlay || view.actions.length > 0);
    const isRainbowFirst = view.signUp !== null && !hasResultToShow;
    if (isRainbowFirst !== table.classList.contains("rainbow-first")) {
      table.classList.toggle("rainbow-first");
      window.scrollTo(0, 0);
    }
    document.title = this.isLost ? this.texts.connectionLost : view.title;
    setText(byId("status"), this.isLost ? this.texts.connectionLost : view.status);
    setText(byId("offer"), view.offer);
    setText(byId("visitors"), view.visitors);
    setText(byId("options"), view.options);
    keepChildren(byId("seats"), view.seats.length, makeSeat).forEach((card, index) => {
      drawSeat(card, view.seats[index]);
    });
    this.drawButtons(byId("actions"), view.actions);
    byId("sign-up").hidden = view.signUp === null;
    if (view.signUp) {
      this.drawSignUp(view.signUp);
    }
    byId("name-form").hidden = view.name === null;
    if (document.activeElement !== this.nameField) {
      this.nameField.value = view.name ?? "";
    }
    this.drawClocks();
  }

  /**
   * @param {HTMLElement} row
   * @param {Button[]} buttons
   * @returns {HTMLButtonElement[]}
   */
  drawButtons(row, buttons) {
    const shown = keepChildren(row, buttons.length, () => element("button"));
    buttons.forEach((button, index) => {
      setText(shown[index], button.label);
      shown[index].classList.toggle("main", button.isMain);
      shown[index].disabled = this.isLost || button.intents.length === 0;
      shown[index].onclick = () => this.press(button);
    });
    return shown;
  }

  /** @param {SignUp} signUp */
  drawSignUp(signUp) {
    setText(byId("prompt"), signUp.prompt);
    byId("seat-computer").hidden = signUp.computers.length === 0;
    byId("seat-computer").toggleAttribute("disabled", this.isLost);
    this.drawButtons(byId("sign-up-actions"), signUp.actions);

    const names = this.drawButtons(
      byId("colours"),
      signUp.rainbow.map((arc) => arc.button),
    );
    const width = 1 / RAINBOW_HEIGHT;
    const arcs = keepChildren(byId("arcs"), names.length, () => svgElement("circle", { "stroke-width": width * 1.02 }));
    signUp.rainbow.forEach(({ paint }, index) => {
      setPaint(names[index], paint);
      setPaint(arcs[index], paint);
      arcs[index].setAttribute("r", String(1 - (index + 0.5) * width));
      arcs[index].classList.toggle("taken", names[index].disabled);
      arcs[index].onclick = () => names[index].click();
    });
  }

  drawClocks() {
    if (!this.view) {
      return;
    }
    const cardClocks = byId("seats").querySelectorAll("time");
    this.view.seats.forEach((seat, index) => {
      this.drawClock(cardClocks[index], seat.clock);
    });
    this.drawClock(byId("countdown"), this.view.signUp?.clock ?? null);
  }

  /**
   * @param {HTMLElement} target
   * @param {Clock | null} clock
   */
  drawClock(target, clock) {
    if (!clock || this.isLost) {
      setText(target, null);
      return;
    }
    const elapsed = clock.isRunning ? performance.now() - this.shownAt : 0;
    const ms = Math.max(0, clock.ms - elapsed);
    const seconds = Math.ceil(ms / 1000);
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    setText(target, clock.text.replace("{time}", time));
    target.classList.toggle("urgent", clock.isRunning && ms <= (this.view?.urgentMs ?? 0));
  }

  showRules() {
    const rules = this.view?.rules ?? [];
    const body = rules.flatMap((rule) => [element("h3", "", rule.heading), element("p", "", rule.text)]);
    showDialog(this.texts.rules, body, [{ label: this.texts.close, className: "main" }]);
  }

  showLevels() {
    const levels = this.view?.signUp?.computers ?? [];
    const choices = levels.map((level) => ({ label: level.label, className: "wide", act: () => this.press(level) }));
    showDialog(this.texts.seatComputer, [], [...choices, { label: this.texts.cancel, className: "wide quiet" }]);
  }
}

/** @returns {HTMLElement} */
function makeSeat() {
  const card = element("div", "seat");
  const clock = element("time");
  clock.setAttribute("role", "timer");
  card.append(element("span"), element("bdi", "name"), element("b", "points"), element("span", "detail"), clock);
  return card;
}

/**
 * @param {HTMLElement} card
 * @param {Seat} seat
 */
function drawSeat(card, seat) {
  const [piece, name, points, detail] = /** @type {HTMLElement[]} */ ([...card.children]);
  card.classList.toggle("to-move", seat.isToMove);
  card.classList.toggle("winner", seat.hasWon);
  piece.className = seat.paint ? `sphere side-${seat.side}` : "sphere";
  setPaint(piece, seat.paint);
  setText(name, seat.name);
  setText(points, seat.points === null ? null : String(seat.points));
  setText(detail, seat.detail);
}
