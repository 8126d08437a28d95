// The WebSocket to the host. It comes back by itself after a locked screen or a lost network.

/** @import { FromHost, Setup, View } from "./types.d.ts" */

/** The host pings every second, so a longer silence means that the socket is dead, whatever it says of itself. */
const SILENCE_MS = 6000;
/** A page that has just woken up is less patient. */
const SILENCE_ON_WAKING_MS = 2000;
const RETRY_MS = 700;

/**
 * @typedef {object} Listener
 * @property {(view: View) => void} onView
 * @property {(text: string) => void} onRefused
 * @property {() => void} onLost
 * @property {(text: string, isFinal: boolean) => void} onEnded
 */

/** Keeps a text across reloads. Where the browser allows no storage, it lasts as long as the page. */
class Remembered {
  /** @param {string} name */
  constructor(name) {
    this.key = `${location.pathname}${name}`;
    this.value = "";
  }

  /** @returns {string} */
  get() {
    try {
      return localStorage.getItem(this.key) ?? this.value;
    } catch {
      return this.value;
    }
  }

  /** @param {string} value */
  set(value) {
    this.value = value;
    try {
      localStorage.setItem(this.key, value);
    } catch {
      // The value above will do.
    }
  }
}

export class Connection {
  /**
   * @param {Setup} setup
   * @param {Listener} listener
   */
  constructor(setup, listener) {
    this.setup = setup;
    this.listener = listener;
    this.token = new Remembered("token");
    this.name = new Remembered("name");
    /** @type {WebSocket | null} */
    this.socket = null;
    this.timer = 0;
    this.heardAt = 0;
    this.hasEnded = false;
    document.addEventListener("visibilitychange", () => this.wake());
    window.addEventListener("pageshow", () => this.wake());
    window.addEventListener("online", () => this.wake());
    // A new link for the same address does not load the page again.
    window.addEventListener("hashchange", () => this.open());
  }

  open() {
    this.close();
    this.hasEnded = false;
    const url = new URL(`socket?${this.setup.language}`, location.href);
    url.protocol = location.protocol === "https:" ? "wss:" : "ws:";
    const socket = new WebSocket(url);
    socket.onopen = () => this.sayHello();
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.retry();
    this.socket = socket;
    this.noteLife();
  }

  /** @param {unknown} intent */
  intend(intent) {
    this.send({ type: "intend", intent });
  }

  /** @param {string} name */
  rename(name) {
    this.name.set(name);
    this.send({ type: "rename", name });
  }

  leave() {
    this.send({ type: "leave" });
    this.end(this.setup.texts.hasLeft, false);
  }

  sayHello() {
    this.send({
      type: "hello",
      version: this.setup.version,
      revision: this.setup.revision,
      code: location.hash.slice(1),
      token: this.token.get(),
      name: this.name.get(),
    });
  }

  /** @param {object} message */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) {
      this.socket.send(JSON.stringify(message));
    }
  }

  /** @param {FromHost} message */
  receive(message) {
    this.noteLife();
    switch (message.type) {
      case "welcome":
        this.token.set(message.token);
        break;
      case "ping":
        this.send({ type: "pong", number: message.number });
        break;
      case "view":
        this.listener.onView(message);
        break;
      case "refused":
        this.listener.onRefused(message.text);
        break;
      case "bye":
        if (!message.mayReturn) {
          this.end(message.text, message.isFinal);
        }
        break;
    }
  }

  noteLife() {
    this.heardAt = Date.now();
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.retry(), SILENCE_MS);
  }

  wake() {
    const isSilent = Date.now() - this.heardAt > SILENCE_ON_WAKING_MS;
    if (!document.hidden && !this.hasEnded && isSilent) {
      this.listener.onLost();
      this.open();
    }
  }

  retry() {
    this.close();
    this.listener.onLost();
    this.timer = setTimeout(() => this.open(), RETRY_MS);
  }

  /**
   * @param {string} text
   * @param {boolean} isFinal
   */
  end(text, isFinal) {
    this.close();
    this.hasEnded = true;
    this.listener.onEnded(text, isFinal);
  }

  close() {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = null;
      this.socket.onmessage = null;
      this.socket.onclose = null;
      this.socket.close();
      this.socket = null;
    }
  }
}
