// The page for guests. It draws what the host sends and sends back what is pressed, and knows no rule of the game.

import { Board } from "./board.js";
import { Connection } from "./connection.js";
import { byId, closeDialog, setText, showDialog } from "./dom.js";
import { Panel } from "./panel.js";

/** @import { Button, Setup, View } from "./types.d.ts" */

const NOTICE_MS = 5000;

class Page {
  /** @param {Setup} setup */
  constructor(setup) {
    this.texts = setup.texts;
    /** @type {View | null} */
    this.view = null;
    /** @type {{ cell: number, name: string, turn: string } | null} A move is kept until the table shows it. */
    this.sentMove = null;
    this.isLost = false;
    this.noticeTimer = 0;
    this.connection = new Connection(setup, this);
    this.board = new Board(
      setup,
      (cell) => this.play(cell),
      (button) => this.press(button),
    );
    this.panel = new Panel(
      setup,
      (button) => this.press(button),
      (name) => this.connection.rename(name),
    );
    document.documentElement.lang = setup.language;
    setText(byId("come-back"), this.texts.comeBack);
    byId("come-back").onclick = () => this.enter();
    byId("leave").onclick = () => this.leave();
  }

  enter() {
    this.showMessageScreen(this.texts.connecting);
    this.connection.open();
  }

  /** @param {string} text */
  showMessageScreen(text) {
    closeDialog();
    document.title = this.texts.program;
    setText(byId("message-text"), text);
    byId("come-back").hidden = true;
    byId("message-screen").hidden = false;
    byId("table").hidden = true;
  }

  /** @param {View} view */
  onView(view) {
    const isNewTurn = view.board.ownTurn !== null && turnOf(view) !== turnOf(this.view);
    const isNewGame = view.signUp === null && this.view?.signUp;
    const hasReturned = this.isLost;
    this.view = view;
    this.isLost = false;
    if (hasReturned || view.news) {
      this.notify(view.warning);
    }
    this.followSentMove(view, hasReturned);
    byId("message-screen").hidden = true;
    byId("table").hidden = false;
    this.panel.show(view);
    this.board.show(view.board, this.sentMove?.cell ?? null);
    // Nothing may hide the board from somebody whose clock has just started.
    if (isNewTurn || isNewGame) {
      closeDialog();
      window.scrollTo(0, 0);
    }
  }

  /**
   * @param {View} view
   * @param {boolean} hasReturned
   */
  followSentMove(view, hasReturned) {
    const sent = this.sentMove;
    if (!sent) {
      return;
    }
    if (sent.turn !== turnOf(view)) {
      this.sentMove = null;
      if (!isTaken(view, sent.cell)) {
        this.notify(this.texts.moveDropped.replace("{cell}", sent.name), Number.POSITIVE_INFINITY);
      }
    } else if (hasReturned) {
      this.connection.intend({ play: sent.cell });
    }
  }

  /** @param {string} text */
  onRefused(text) {
    this.sentMove = null;
    this.notify(text);
    if (this.view) {
      this.board.show(this.view.board, null);
    }
  }

  onLost() {
    this.isLost = true;
    if (!byId("table").hidden) {
      this.panel.showLoss();
      this.tellOfWaitingMove();
    }
  }

  /**
   * @param {string} text
   * @param {boolean} isFinal
   */
  onEnded(text, isFinal) {
    const dropped = this.sentMove ? this.texts.moveDropped.replace("{cell}", this.sentMove.name) : "";
    this.sentMove = null;
    this.view = null;
    this.showMessageScreen(`${text}\n${dropped}`.trim());
    byId("come-back").hidden = isFinal;
  }

  /** @param {number} cell */
  play(cell) {
    const view = this.view;
    // Of two quick moves, the table would play the first. Without a connection, the player may change their mind.
    if (!view || (this.sentMove && !this.isLost)) {
      return;
    }
    if (view.board.ownTurn !== null && !isTaken(view, cell)) {
      this.sentMove = { cell, name: this.board.cube.cells[cell].name, turn: turnOf(view) };
      this.board.show(view.board, cell);
    }
    this.connection.intend({ play: cell });
    this.tellOfWaitingMove();
  }

  tellOfWaitingMove() {
    if (this.isLost && this.sentMove) {
      this.notify(this.texts.moveWaits.replace("{cell}", this.sentMove.name), Number.POSITIVE_INFINITY);
    }
  }

  /** @param {Button} button */
  press(button) {
    this.confirm(button.question, button.label, () => {
      for (const intent of button.intents) {
        this.connection.intend(intent);
      }
    });
  }

  leave() {
    // Without a connection the table cannot hear of it, so the seat stays and nothing is lost.
    const question = this.isLost ? null : (this.view?.questionBeforeLeaving ?? null);
    this.confirm(question, this.texts.leave, () => this.connection.leave());
  }

  /**
   * @param {string | null} question
   * @param {string} label
   * @param {() => void} act
   */
  confirm(question, label, act) {
    if (question === null) {
      act();
    } else {
      showDialog(question, [], [{ label: this.texts.cancel }, { label, className: "destructive", act }]);
    }
  }

  /**
   * A notice also goes with the next news from the table.
   * @param {string | null} text
   * @param {number} ms
   */
  notify(text, ms = NOTICE_MS) {
    clearTimeout(this.noticeTimer);
    setText(byId("notice"), text);
    if (Number.isFinite(ms)) {
      this.noticeTimer = setTimeout(() => setText(byId("notice"), null), ms);
    }
  }
}

/**
 * @param {View} view
 * @param {number} cell
 * @returns {boolean}
 */
function isTaken(view, cell) {
  return view.board.pieces.some((pieces) => pieces.cells.includes(cell));
}

/**
 * @param {View | null} view
 * @returns {string}
 */
function turnOf(view) {
  return JSON.stringify(view?.board.ownTurn ?? null);
}

const response = await fetch("setup.json");
new Page(await response.json()).enter();
