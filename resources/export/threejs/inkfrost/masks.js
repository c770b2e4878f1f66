// Masks lie on UVs of their own. This finds each of a model's triangles among those that they were painted on.
import * as THREE from 'three';

/** @import { Shape } from './shape.js' */

// Three corners, each a position and a UV.
const STRIDE = 15;
// Of the model's radius. An exporter may have rounded the positions.
const TOLERANCE = 0.004;

/**
 * @param {Shape[]} shapes
 * @param {Float32Array} layout
 * @param {number} radius
 */
export function addMaskUvs(shapes, layout, radius) {
  const cell = radius * TOLERANCE;
  const cornerOf = (/** @type {number} */ first, /** @type {number} */ corner) => new THREE.Vector3().fromArray(layout, first + 5 * (corner % 3));
  const keyOf = (/** @type {THREE.Vector3} */ sum) => String(sum.divideScalar(3 * cell).floor().toArray());
  /** @type {Map<string, number[]>} */
  const cells = new Map();
  for (let first = 0; first < layout.length; first += STRIDE) {
    const sum = cornerOf(first, 0).add(cornerOf(first, 1)).add(cornerOf(first, 2));
    for (let near = 0; near < 8; near++) {
      const key = keyOf(new THREE.Vector3(near & 1, (near >> 1) & 1, near >> 2).subScalar(0.5).multiplyScalar(3 * cell).add(sum));
      if (!cells.get(key)?.push(first)) cells.set(key, [first]);
    }
  }
  let [lost, all] = [0, 0];
  for (const shape of shapes) {
    const { data } = (shape.channels.inkMaskUv = { size: 2, data: Array(2 * shape.vertexCount).fill(0) });
    /** @type {Map<string, number>} */
    const copies = new Map();
    for (let corner = 0; corner < shape.indices.length; corner += 3, all++) {
      const places = [0, 1, 2].map((step) => shape.positionAt(corner + step));
      let best = { error: 1.5 * cell, first: -1, turn: 0 };
      for (const first of cells.get(keyOf(places[0].clone().add(places[1]).add(places[2]))) ?? []) {
        for (const turn of [0, 1, 2]) {
          const error = places.reduce((sum, place, step) => sum + place.distanceTo(cornerOf(first, turn + step)), 0);
          if (error < best.error) best = { error, first, turn };
        }
      }
      if (best.first < 0) lost++;
      for (let step = 0; step < 3 && best.first >= 0; step++) {
        const uv = layout.subarray(best.first + 5 * ((best.turn + step) % 3) + 3).subarray(0, 2);
        const key = `${shape.indices[corner + step]} ${uv}`;
        const vertex = copies.get(key) ?? shape.copyVertex(shape.indices[corner + step]);
        [data[2 * vertex], data[2 * vertex + 1], shape.indices[corner + step]] = [uv[0], uv[1], vertex];
        copies.set(key, vertex);
      }
    }
  }
  if (lost > all / 100) console.warn(`Inkfrost: ${lost} of ${all} triangles are not those that the look's masks were painted on.`);
}
