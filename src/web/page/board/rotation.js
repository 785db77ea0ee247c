// Turns of the sphere, as unit quaternions.

/** @typedef {readonly [x: number, y: number, z: number, w: number]} Rotation */

/** @type {Rotation} */
export const NO_ROTATION = [0, 0, 0, 1];

/**
 * The least turn that takes one unit vector to another.
 * @param {number[]} from
 * @param {number[]} to
 */
export function between([ax, ay, az], [bx, by, bz]) {
  const cosine = ax * bx + ay * by + az * bz;
  return normalised([ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx, 1 + cosine]);
}

/**
 * One turn and then another.
 * @param {Rotation} first
 * @param {Rotation} second
 */
export function compose([bx, by, bz, bw], [ax, ay, az, aw]) {
  return normalised([
    aw * bx + ax * bw + ay * bz - az * by,
    aw * by - ax * bz + ay * bw + az * bx,
    aw * bz + ax * by - ay * bx + az * bw,
    aw * bw - ax * bx - ay * by - az * bz,
  ]);
}

/**
 * A share of the shorter way from one turn to another.
 * @param {Rotation} from
 * @param {Rotation} to
 * @param {number} share
 */
export function blend(from, to, share) {
  const sign = from.reduce((sum, part, i) => sum + part * to[i], 0) < 0 ? -1 : 1;
  return normalised(from.map((part, i) => part + (sign * to[i] - part) * share));
}

/**
 * @param {Rotation} rotation
 * @param {number[]} point
 */
export function rotate([qx, qy, qz, w], [x, y, z]) {
  const tx = 2 * (qy * z - qz * y);
  const ty = 2 * (qz * x - qx * z);
  const tz = 2 * (qx * y - qy * x);
  return [
    x + w * tx + qy * tz - qz * ty,
    y + w * ty + qz * tx - qx * tz,
    z + w * tz + qx * ty - qy * tx,
  ];
}

/**
 * @param {number[]} parts
 * @returns {Rotation}
 */
function normalised([x, y, z, w]) {
  const length = Math.hypot(x, y, z, w);
  return length > 0 ? [x / length, y / length, z / length, w / length] : NO_ROTATION;
}
