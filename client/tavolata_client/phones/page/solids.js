/** This module paints a die as a lit solid on a canvas. */

/**
 * @typedef {number[]} Vector
 * @typedef {{normal: Vector, corners: Vector[]}} Face
 * @typedef {{sides: number, color: string, ink: string, face?: number}} Look
 */

const BOTH = [-1, 1];
const LIGHT = unit([-0.45, -0.65, 0.62]);
const D10_WAIST = 0.1056;

/** @type {Record<number, Vector[]>} */
const CORNERS = {
  4: BOTH.flatMap((x) => BOTH.map((y) => unit([x, y, x * y]))),
  6: BOTH.flatMap((x) => BOTH.flatMap((y) => BOTH.map((z) => unit([x, y, z])))),
  8: BOTH.flatMap((end) => [0, 1, 2].map((axis) => [0, 1, 2].map((one) => (one === axis ? end : 0)))),
  10: [
    ...BOTH.map((end) => [0, end, 0]),
    ...Array.from({ length: 10 }, (_, step) => {
      const angle = (step * Math.PI) / 5;
      return [Math.cos(angle), step % 2 ? D10_WAIST : -D10_WAIST, Math.sin(angle)];
    }),
  ],
};
const SOLIDS = new Map(Object.entries(CORNERS).map(([sides, corners]) => [Number(sides), facing(facesOf(corners))]));

/**
 * With no turn, the face that bears the number looks at the player.
 * @param {HTMLCanvasElement} canvas
 * @param {Look} die
 * @param {number} pitch
 * @param {number} yaw
 */
export function paintDie(canvas, die, pitch, yaw) {
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const radius = canvas.width * 0.47;
  pen.resetTransform();
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.translate(canvas.width / 2, canvas.height / 2);
  pen.lineJoin = "round";
  SOLIDS.get(die.sides)?.forEach((face, index) => {
    const normal = turned(face.normal, pitch, yaw);
    if (normal[2] <= 0) return;
    const corners = face.corners.map((corner) => scaled(turned(corner, pitch, yaw), radius));
    const [middle, light] = [centreOf(corners), dot(normal, LIGHT)];
    /** @param {number} share */
    function outline(share) {
      pen.beginPath();
      for (const [x, y] of corners)
        pen.lineTo(middle[0] + (x - middle[0]) * share, middle[1] + (y - middle[1]) * share);
      pen.closePath();
    }
    outline(1);
    pen.fillStyle = die.color;
    pen.fill();
    const gloss = pen.createLinearGradient(-radius, -radius, radius, radius);
    gloss.addColorStop(0, `rgb(255 255 255 / ${Math.max(0, light - 0.25) * 0.6})`);
    gloss.addColorStop(1, `rgb(10 0 20 / ${0.5 - light * 0.4})`);
    pen.fillStyle = gloss;
    pen.fill();
    pen.strokeStyle = "#f0c56a";
    pen.lineWidth = radius * 0.04;
    pen.stroke();
    if (die.face && index === 0) {
      pen.fillStyle = die.ink;
      pen.font = `600 ${radius * (die.sides === 6 ? 0.9 : 0.62)}px Plain, sans-serif`;
      pen.textAlign = "center";
      pen.fillText(String(die.face), middle[0], middle[1] + radius * (die.sides === 6 ? 0.31 : 0.2));
    } else {
      outline(0.72);
      pen.strokeStyle = "#ffe2a077";
      pen.lineWidth = radius * 0.018;
      pen.stroke();
    }
  });
}

/**
 * A face is a plane through three corners that has no corner beyond it.
 * @param {Vector[]} corners
 * @returns {Face[]}
 */
function facesOf(corners) {
  const faces = new Map();
  for (const [a, b, c] of corners.flatMap((a) => corners.flatMap((b) => corners.map((c) => [a, b, c])))) {
    const normal = unit(cross(minus(b, a), minus(c, a)));
    const heights = corners.map((corner) => dot(minus(corner, a), normal));
    if (!heights.every((height) => height < 0.01)) continue;
    const own = corners.filter((_, index) => heights[index] > -0.01);
    const middle = centreOf(own);
    const across = minus(own[0], middle);
    /** @param {Vector} corner */
    const angle = (corner) => Math.atan2(dot(corner, cross(normal, across)), dot(minus(corner, middle), across));
    faces.set(String(own), { normal, corners: own.sort((one, other) => angle(one) - angle(other)) });
  }
  return [...faces.values()];
}

/**
 * The solid is turned so that its first face looks at the player, with a cube's edge or another die's tip on top.
 * @param {Face[]} faces
 */
function facing(faces) {
  const { normal, corners } = faces[0];
  /** @param {Vector} corner */
  const reach = (corner) => Math.hypot(...minus(corner, centreOf(corners)));
  const tip = corners.reduce((best, corner) => (reach(corner) > reach(best) ? corner : best));
  const top = faces.length === 6 ? centreOf(corners.slice(0, 2)) : tip;
  const down = unit(minus(centreOf(corners), top));
  /** @param {Vector} point */
  const seen = (point) => [cross(down, normal), down, normal].map((axis) => dot(point, axis));
  return faces.map((face) => ({ normal: seen(face.normal), corners: face.corners.map(seen) }));
}

/** @type {(point: Vector, pitch: number, yaw: number) => Vector} */
function turned([x, y, z], pitch, yaw) {
  const depth = z * Math.cos(yaw) - x * Math.sin(yaw);
  const [sin, cos] = [Math.sin(pitch), Math.cos(pitch)];
  return [x * Math.cos(yaw) + z * Math.sin(yaw), y * cos - depth * sin, y * sin + depth * cos];
}

/** @type {(a: Vector, b: Vector) => number} */
function dot(a, b) {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/** @type {(a: Vector, b: Vector) => Vector} */
function cross(a, b) {
  return [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
}

/** @type {(a: Vector, b: Vector) => Vector} */
function minus(a, b) {
  return a.map((part, axis) => part - b[axis]);
}

/** @type {(a: Vector, factor: number) => Vector} */
function scaled(a, factor) {
  return a.map((part) => part * factor);
}

/** @param {Vector} a */
function unit(a) {
  return scaled(a, 1 / Math.hypot(...a));
}

/** @param {Vector[]} points */
function centreOf(points) {
  return [0, 1, 2].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
}
