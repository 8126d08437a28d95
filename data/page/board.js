// The cube: a button for each cell, over a drawing of the lattice and the lines.

import { byId, element, keepChildren, nameIconButton, setPaint, setText, svgElement } from "./dom.js";
import { clamp, cubeLayout, flatLayout } from "./layout.js";
import { followPointer } from "./pointer.js";

/** @import { BoardView, Button, Layout, Point, Setup } from "./types.d.ts" */

const RADIANS_PER_PIXEL = 0.008;
/** A tap takes the nearest cell, unless even that is more pixels than this from the cell's edge. */
const TAP_REACH = 20;
/** The nearest sphere is so much larger than the middle one. */
const DEPTH_EFFECT = 0.11;
/** @type {Record<string, number[]>} */
const KEY_STEPS = {
  ArrowLeft: [0, 0, -1],
  ArrowRight: [0, 0, 1],
  ArrowUp: [0, -1, 0],
  ArrowDown: [0, 1, 0],
  PageUp: [-1, 0, 0],
  PageDown: [1, 0, 0],
};

export class Board {
  /**
   * @param {Setup} setup
   * @param {(cell: number) => void} play
   * @param {(button: Button) => void} press
   */
  constructor(setup, play, press) {
    this.setup = setup;
    this.play = play;
    this.cube = setup.cubes[0];
    /** @type {BoardView | null} */
    this.view = null;
    /** @type {HTMLButtonElement[]} */
    this.buttons = [];
    /** @type {number | null} */
    this.chosen = null;
    /** @type {number | null} The move that is on its way to the table. */
    this.sent = null;
    this.turn = { x: 0, y: 0 };
    this.isFlat = false;
    /** Between games, each screen lays the planes as it likes. */
    this.ownPlanes = 0;

    byId("board").setAttribute("aria-label", setup.texts.board);
    followPointer(
      byId("board"),
      (place) => this.activate(this.cellNear(place)),
      (by) => this.drag(by),
    );
    byId("cells").onkeydown = (event) => this.step(event);
    new ResizeObserver(() => this.place()).observe(byId("board"));

    byId("play").onclick = () => this.activate(this.chosen);
    nameIconButton(byId("flat"), setup.texts.flat);
    byId("flat").onclick = () => {
      this.isFlat = !this.isFlat;
      this.turn = { x: 0, y: 0 };
      byId("flat").setAttribute("aria-pressed", String(this.isFlat));
      this.place();
    };
    nameIconButton(byId("planes"), setup.texts.planes);
    byId("planes").onclick = () => {
      if (this.view && this.view.planes !== null) {
        press(this.view.turnPlanes);
      } else {
        this.ownPlanes = setup.nextAxes[this.ownPlanes];
        this.place();
      }
    };
  }

  /**
   * @param {BoardView} view
   * @param {number | null} sent
   */
  show(view, sent) {
    if (view.edge !== this.view?.edge || view.lastMove !== this.view.lastMove) {
      this.chosen = null;
    }
    this.view = view;
    this.sent = sent;
    this.cube = this.setup.cubes.find((cube) => cube.edge === view.edge) ?? this.cube;
    this.buttons = keepChildren(byId("cells"), this.cube.cells.length, () => this.makeCell());
    byId("planes").toggleAttribute("disabled", view.planes !== null && view.turnPlanes.intents.length === 0);
    this.draw();
  }

  /** @returns {HTMLButtonElement} */
  makeCell() {
    const button = element("button");
    button.append(element("span"));
    // A tap is handled by the board, which takes the nearest cell. This is the click of a key or a screen reader.
    button.onclick = (event) => {
      if (event.detail === 0) {
        this.activate(this.buttons.indexOf(button));
      }
    };
    button.onmousedown = (event) => event.preventDefault();
    button.onfocus = () => {
      if (button.matches(":focus-visible")) {
        this.choose(this.buttons.indexOf(button));
      }
    };
    return button;
  }

  /**
   * The first time chooses a cell, and the second plays it.
   * @param {number | null} cell
   */
  activate(cell) {
    if (cell !== null && cell === this.chosen) {
      this.choose(null);
      this.play(cell);
    } else {
      this.choose(cell);
    }
  }

  /** @param {number | null} cell */
  choose(cell) {
    this.chosen = cell;
    this.draw();
  }

  /** @param {KeyboardEvent} event */
  step(event) {
    const from = this.buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    if (event.key === "Enter" || event.key === " ") {
      this.chosen = from;
    }
    const step = KEY_STEPS[event.key];
    if (!step || event.altKey || event.ctrlKey) {
      return;
    }
    event.preventDefault();
    const edge = this.cube.edge;
    const [layer, row, column] = this.cube.cells[from].at.map((index, axis) => index + step[axis]);
    // Stepping off a layer's front or back row leads on to the next layer.
    const to = [layer + Math.floor(row / edge), (row + edge) % edge, column];
    const target = this.cube.cells.findIndex((cell) => cell.at.every((index, axis) => index === to[axis]));
    if (target >= 0) {
      this.buttons[target].focus();
      this.choose(target);
    }
  }

  /** @param {Point} by */
  drag(by) {
    this.turn = {
      x: this.turn.x - by.x * RADIANS_PER_PIXEL,
      y: clamp(this.turn.y + by.y * RADIANS_PER_PIXEL, -1.2, 0.8),
    };
    this.place();
  }

  /** @returns {Layout} */
  layout() {
    const area = { x: byId("board").clientWidth, y: byId("board").clientHeight };
    const axis = this.view?.planes ?? this.ownPlanes;
    return this.isFlat ? flatLayout(this.cube, axis, area) : cubeLayout(this.cube, axis, this.turn, area);
  }

  /**
   * @param {Point} place
   * @returns {number | null}
   */
  cellNear(place) {
    const { spots, radius } = this.layout();
    const distances = spots.map((spot) => Math.hypot(spot.x - place.x, spot.y - place.y));
    const least = Math.min(...distances);
    return least <= radius + TAP_REACH ? distances.indexOf(least) : null;
  }

  /** @returns {number[][]} */
  chosenLines() {
    return this.cube.lines.filter((line) => this.chosen !== null && line.includes(this.chosen));
  }

  draw() {
    const view = this.view;
    if (!view) {
      return;
    }
    const texts = this.setup.texts;
    const lit = new Set(this.chosenLines().flat());
    const winning = new Set(view.winningLines.flat());
    /** @type {(cell: number) => number} */
    const sideOn = (cell) => view.pieces.findIndex((pieces) => pieces.cells.includes(cell));
    this.buttons.forEach((button, cell) => {
      const name = this.cube.cells[cell].name;
      const side = sideOn(cell);
      const isGhost = side < 0 && view.ownSide !== null && (cell === this.chosen || cell === this.sent);
      const shownSide = isGhost ? (view.ownSide ?? side) : side;
      const label = side < 0 ? texts.emptyCell.replace("{cell}", name) : `${name}, ${view.pieces[side].owner}`;
      button.setAttribute("aria-label", label);
      button.tabIndex = cell === (this.chosen ?? view.lastMove ?? 0) ? 0 : -1;
      button.classList.toggle("chosen", cell === this.chosen);
      button.classList.toggle("lit", lit.has(cell));
      button.classList.toggle("last", cell === view.lastMove);
      button.classList.toggle("winning", winning.has(cell));
      button.classList.toggle("ghost", isGhost);
      button.children[0].className = shownSide < 0 ? "sphere empty" : `sphere side-${shownSide}`;
      setPaint(button, view.pieces[shownSide]?.paint ?? null);
    });

    const chosen = this.chosen;
    const mayPlay = view.ownTurn !== null && chosen !== null && sideOn(chosen) < 0;
    const chosenName = chosen === null ? "" : this.cube.cells[chosen].name;
    const advice = view.advice !== null && this.sent === null ? view.advice : chosenName;
    byId("play").hidden = !mayPlay;
    byId("advice").hidden = mayPlay;
    setText(byId("play"), texts.play.replace("{cell}", chosenName));
    setText(byId("advice"), advice);
    this.place();
  }

  place() {
    const layout = this.layout();
    byId("board").style.setProperty("--radius", `${layout.radius}px`);
    this.buttons.forEach((button, cell) => {
      const { x, y, nearness } = layout.spots[cell];
      button.style.transform = `translate(${x}px, ${y}px) scale(${1 + DEPTH_EFFECT * nearness})`;
      button.style.zIndex = String(Math.round(100 * (nearness + 1)));
    });
    byId("lattice").replaceChildren(
      ...layout.planes.map((corners) => shape("polygon", "plane", corners)),
      ...layout.struts.map((strut) => shape("polyline", strut.kind, strut.ends)),
      ...lineShapes(this.chosenLines(), "chosen-line", layout),
      ...lineShapes(this.view?.winningLines ?? [], "winning-line", layout),
      ...layout.labels.map(labelShape),
    );
  }
}

/**
 * @param {string} tag
 * @param {string} className
 * @param {Point[]} points
 * @returns {SVGElement}
 */
function shape(tag, className, points) {
  return svgElement(tag, { class: className, points: points.map(({ x, y }) => `${x},${y}`).join(" ") });
}

/**
 * A line that is not straight on the screen is shown by its lit cells alone.
 * @param {number[][]} lines
 * @param {string} className
 * @param {Layout} layout
 * @returns {SVGElement[]}
 */
function lineShapes(lines, className, layout) {
  /** @type {(line: number[]) => Point[]} */
  const points = (line) => line.map((cell) => layout.spots[cell]);
  return lines.filter(layout.isStraight).map((line) => shape("polyline", className, points(line)));
}

/**
 * @param {Layout["labels"][number]} label
 * @returns {SVGElement}
 */
function labelShape({ x, y, text }) {
  const label = svgElement("text", { x, y });
  label.textContent = text;
  return label;
}
