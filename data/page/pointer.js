// Tells a tap from a drag, for a finger and a mouse alike.

/** @import { Point } from "./types.d.ts" */

/** How many pixels the pointer may stray during a tap. */
const DRAG_THRESHOLD = 10;

/**
 * @param {HTMLElement} area
 * @param {(place: Point) => void} onTap
 * @param {(by: Point) => void} onDrag
 */
export function followPointer(area, onTap, onDrag) {
  /** @type {{ id: number, last: Point, isDrag: boolean } | null} */
  let press = null;

  area.onpointerdown = (event) => {
    // A second finger is no tap, and neither is the first one any more.
    const isPlain = event.isPrimary && event.button === 0;
    press = isPlain ? { id: event.pointerId, last: { x: event.clientX, y: event.clientY }, isDrag: false } : null;
    area.setPointerCapture(event.pointerId);
  };

  area.onpointermove = (event) => {
    if (press?.id !== event.pointerId) {
      return;
    }
    const by = { x: event.clientX - press.last.x, y: event.clientY - press.last.y };
    press.isDrag ||= Math.hypot(by.x, by.y) > DRAG_THRESHOLD;
    if (press.isDrag) {
      press.last = { x: event.clientX, y: event.clientY };
      onDrag(by);
    }
  };

  area.onpointerup = (event) => {
    if (press?.id === event.pointerId && !press.isDrag) {
      const corner = area.getBoundingClientRect();
      onTap({ x: press.last.x - corner.left, y: press.last.y - corner.top });
    }
    press = null;
  };

  area.onpointercancel = () => {
    press = null;
  };
}
