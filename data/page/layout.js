// Where the cells are on the screen: as a cube without perspective, or with its slices side by side.

/** @import { Cube, Layout, Point } from "./types.d.ts" */

/** With a tangent of 2/5, no two pillars share a column of the screen. */
const HOME_YAW = Math.atan(2 / 5);
const MAX_PITCH = 0.96;
/** A tall screen pulls the layers apart by up to so much, which leaves more room for a finger. */
const MAX_STRETCH = 1.6;
/** The share of the room between two layers that one of them takes up in the home view. */
const LAYER_DEPTH = 0.84;
/** A piece's radius, in cells. */
const RADIUS = 0.195;
/** The labels need so many pixels beside the cube, and below it. */
const LABEL_ROOM = 16;
const AXES = [0, 1, 2];

/**
 * @param {Cube} cube
 * @param {number} axis The planes lie across this axis.
 * @param {Point} turn The yaw and the pitch, counted from the home view.
 * @param {Point} area
 * @returns {Layout}
 */
export function cubeLayout(cube, axis, turn, area) {
  const half = (cube.edge - 1) / 2;
  const room = { x: area.x - 2.4 * LABEL_ROOM, y: area.y - 1.6 * LABEL_ROOM };
  const homeWidth = 2 * half * (Math.cos(HOME_YAW) + Math.sin(HOME_YAW));
  const cellsDown = (room.y / room.x) * (homeWidth + 2 * RADIUS) - 2 * RADIUS;
  const stretch = clamp(cellsDown / (2 * half + LAYER_DEPTH), 1, MAX_STRETCH);
  const homePitch = Math.atan((LAYER_DEPTH * stretch) / homeWidth);

  const home = rotation(HOME_YAW, homePitch, half, stretch);
  const rotate = rotation(HOME_YAW + turn.x, clamp(homePitch + turn.y, -MAX_PITCH, MAX_PITCH), half, stretch);
  const turned = cube.cells.map((cell) => rotate(cell.at));
  // The cube is never larger than at home, so that it does not pump as it turns.
  const reach = [...turned, ...cube.cells.map((cell) => home(cell.at))];
  const width = 2 * (Math.max(...reach.map((point) => point.x)) + RADIUS);
  const height = 2 * (Math.max(...reach.map((point) => point.y)) + RADIUS);
  const depth = Math.max(...turned.map((point) => point.z));
  const scale = Math.max(1, Math.min(room.x / width, room.y / height));

  /** @type {(at: number[]) => Point & { nearness: number }} */
  const project = (at) => {
    const { x, y, z } = rotate(at);
    const middle = { x: (area.x + LABEL_ROOM) / 2, y: (area.y - 0.7 * LABEL_ROOM) / 2 };
    return { x: middle.x + x * scale, y: middle.y + y * scale, nearness: z / depth };
  };
  const radius = RADIUS * scale;
  return {
    spots: cube.cells.map((cell) => project(cell.at)),
    radius,
    planes: slices(cube).map((slice) => corners(axis, slice, 0, cube.edge - 1).map(project)),
    struts: struts(cube, axis, project),
    labels: AXES.flatMap((along) => edgeLabels(cube, along, project, radius)),
    isStraight: () => true,
  };
}

/**
 * @param {Cube} cube
 * @param {number} axis
 * @param {Point} area
 * @returns {Layout}
 */
export function flatLayout(cube, axis, area) {
  const GAP = 6;
  /** @type {(columns: number) => number} */
  const cellSize = (columns) => {
    const across = area.x / columns - GAP;
    const down = area.y / Math.ceil(cube.edge / columns) - LABEL_ROOM - GAP;
    return Math.min(across, down) / cube.edge;
  };
  const choices = slices(cube).map((slice) => slice + 1);
  const columns = choices.reduce((best, next) => (cellSize(next) > cellSize(best) ? next : best));
  const rows = Math.ceil(cube.edge / columns);
  const size = Math.max(1, cellSize(columns));
  const step = { x: size * cube.edge + GAP, y: size * cube.edge + LABEL_ROOM + GAP };
  const [down, across] = AXES.filter((other) => other !== axis);

  /** @type {(at: number[]) => Point & { nearness: number }} */
  const project = (at) => {
    const left = (area.x - columns * step.x + GAP) / 2 + (at[axis] % columns) * step.x;
    const top = (area.y - rows * step.y) / 2 + Math.floor(at[axis] / columns) * step.y + LABEL_ROOM + GAP / 2;
    return { x: left + (at[across] + 0.5) * size, y: top + (at[down] + 0.5) * size, nearness: 0 };
  };
  const planes = slices(cube).map((slice) => corners(axis, slice, -0.5, cube.edge - 0.5).map(project));
  return {
    spots: cube.cells.map((cell) => project(cell.at)),
    radius: 0.42 * size,
    planes,
    struts: struts(cube, axis, project).filter((strut) => strut.kind === "in-plane"),
    labels: planes.map(([corner], slice) => ({
      x: corner.x + (size * cube.edge) / 2,
      y: corner.y - LABEL_ROOM / 2,
      text: cube.sliceNames[axis][slice],
    })),
    isStraight: (line) => cube.cells[line[0]].at[axis] === cube.cells[line[1]].at[axis],
  };
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 * @returns {number}
 */
export function clamp(value, least, most) {
  return Math.min(most, Math.max(least, value));
}

/**
 * Makes a function that turns a cell's coordinates into right, down and towards the viewer.
 * @param {number} yaw
 * @param {number} pitch
 * @param {number} half
 * @param {number} stretch
 * @returns {(at: number[]) => Point & { z: number }}
 */
function rotation(yaw, pitch, half, stretch) {
  return (at) => {
    const [layer, row, column] = at.map((index) => index - half);
    const forward = column * Math.sin(yaw) + row * Math.cos(yaw);
    return {
      x: column * Math.cos(yaw) - row * Math.sin(yaw),
      y: layer * stretch * Math.cos(pitch) + forward * Math.sin(pitch),
      z: forward * Math.cos(pitch) - layer * stretch * Math.sin(pitch),
    };
  };
}

/**
 * @param {Cube} cube
 * @returns {number[]}
 */
function slices(cube) {
  return [...Array(cube.edge).keys()];
}

/**
 * Gives the coordinates of a slice's corners, in order round its edge.
 * @param {number} axis
 * @param {number} slice
 * @param {number} low
 * @param {number} high
 * @returns {number[][]}
 */
function corners(axis, slice, low, high) {
  const square = [
    [low, low],
    [low, high],
    [high, high],
    [high, low],
  ];
  return square.map((corner) => [...corner.slice(0, axis), slice, ...corner.slice(axis)]);
}

/**
 * Gives the lattice's lines, each from one face of the cube to the opposite one.
 * @param {Cube} cube
 * @param {number} planeAxis
 * @param {(at: number[]) => Point} project
 * @returns {Layout["struts"]}
 */
function struts(cube, planeAxis, project) {
  const last = cube.edge - 1;
  return AXES.flatMap((axis) => {
    const starts = cube.cells.map((cell) => cell.at).filter((at) => at[axis] === 0);
    return starts.map((start) => {
      const end = start.map((index, other) => (other === axis ? last : index));
      const isEdge = start.every((index) => index === 0 || index === last);
      const piercing = isEdge ? "frame" : "piercing";
      return { ends: [project(start), project(end)], kind: axis === planeAxis ? piercing : "in-plane" };
    });
  });
}

/**
 * Names an axis's slices along the cube's outline: the layers on the left, and the others below.
 * @param {Cube} cube
 * @param {number} axis
 * @param {(at: number[]) => Point} project
 * @param {number} radius
 * @returns {Layout["labels"]}
 */
function edgeLabels(cube, axis, project, radius) {
  const isLayers = axis === 0;
  /** @type {(at: number[]) => number} */
  const outwards = (at) => (isLayers ? -project(at).x : project(at).y);
  const starts = corners(axis, 0, 0, cube.edge - 1);
  const start = starts.reduce((best, next) => (outwards(next) > outwards(best) ? next : best));
  const points = slices(cube).map((slice) => project(start.map((index, other) => (other === axis ? slice : index))));
  const distance = radius + 0.55 * LABEL_ROOM;
  // The two edges below meet at a corner, where each leans towards its own side.
  const middle = (points[0].x + points[cube.edge - 1].x) / 2;
  const lean = Math.sign(middle - project(AXES.map(() => (cube.edge - 1) / 2)).x) * 0.45;
  const offset = isLayers ? { x: -distance, y: 0 } : { x: lean * distance, y: distance };
  return points.map(({ x, y }, slice) => ({ x: x + offset.x, y: y + offset.y, text: cube.sliceNames[axis][slice] }));
}
