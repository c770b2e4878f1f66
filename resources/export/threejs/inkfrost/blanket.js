// A blanket laid over a subdivided mesh: which way it faces, and how narrow the surface under it is. It follows
// renderer/scene/Blanket.cpp in Inkfrost's source.
import * as THREE from 'three';

/**
 * @import { Shape } from './shape.js'
 * @typedef {{centre: THREE.Vector3, normal: THREE.Vector3, area: number, side: number, breadth: number, narrowness: number}} Patch
 *   The surface in one cell of the grid that faces roughly along one axis.
 * @typedef {{patch: Patch, nearness: number, weight: number}} NearPatch
 */

const MOST_CELLS = 96;
const { smoothstep } = THREE.MathUtils;

/** @param {THREE.Vector3} normal */
function sideFacedBy(normal) {
  const sizes = normal.toArray().map(Math.abs);
  const axis = sizes.indexOf(Math.max(...sizes));
  return 2 * axis + Number(normal.getComponent(axis) < 0);
}

/** Gathers triangles into patches, so that the work for a vertex does not grow with the mesh's density. */
class PatchGrid {
  #origin;
  #cellSize;
  #size;
  /** @type {(Patch[]|undefined)[]} */
  #cells;

  /**
   * @param {Shape[]} shapes Their edges should be well shorter than `reach`.
   * @param {number} reach
   */
  constructor(shapes, reach) {
    const bounds = shapes.reduce((all, shape) => all.union(new THREE.Box3().setFromArray(shape.channels.position.data)), new THREE.Box3());
    const extent = bounds.getSize(new THREE.Vector3());
    this.reach = reach;
    this.#origin = bounds.min.toArray();
    this.#cellSize = Math.max(reach / 2.5, Math.max(...extent) / MOST_CELLS, 1e-20);
    this.#size = extent.toArray().map((length) => Math.floor(length / this.#cellSize) + 1);
    this.#cells = new Array(this.#size[0] * this.#size[1] * this.#size[2]);
    for (const shape of shapes) {
      for (let corner = 0; corner < shape.indices.length; corner += 3) this.#addTriangle(shape, corner);
    }
    this.patches = this.#cells.flatMap((cell) => cell ?? []);
    for (const patch of this.patches) {
      patch.centre.divideScalar(patch.area);
      patch.normal.normalize();
    }
  }

  /** @param {THREE.Vector3} position */
  around(position) {
    const [low, high] = [-this.reach, this.reach].map((shift) => this.#cellOf(position, shift));
    /** @type {NearPatch[]} */
    const near = [];
    for (let z = low[2]; z <= high[2]; z++) {
      for (let y = low[1]; y <= high[1]; y++) {
        for (let x = low[0]; x <= high[0]; x++) {
          const cell = this.#cells[this.#indexOf(x, y, z)];
          if (!cell) continue;
          for (const patch of cell) {
            const nearness = 1 - patch.centre.distanceToSquared(position) / this.reach ** 2;
            if (nearness > 0) near.push({ patch, nearness, weight: patch.area * nearness * nearness });
          }
        }
      }
    }
    return near;
  }

  /**
   * @param {THREE.Vector3} position
   * @param {number} shift Along every axis.
   */
  #cellOf(position, shift) {
    return this.#size.map((count, axis) => {
      const along = (position.getComponent(axis) + shift - this.#origin[axis]) / this.#cellSize;
      return THREE.MathUtils.clamp(Math.floor(along), 0, count - 1);
    });
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} z
   */
  #indexOf(x, y, z) {
    return (z * this.#size[1] + y) * this.#size[0] + x;
  }

  /**
   * @param {Shape} shape
   * @param {number} corner
   */
  #addTriangle(shape, corner) {
    const [next, previous] = shape.edgesAt(corner);
    const area = next.cross(previous).length() / this.reach ** 2;
    if (!(area > 0)) return;
    // Shading normals, so that a curved surface does not gain the facets of its old triangles.
    const [centre, normal] = ['position', 'normal'].map((name) => {
      return shape.indices.slice(corner, corner + 3).reduce((sum, vertex) => sum.add(shape.vector(name, vertex)), new THREE.Vector3());
    });
    const [x, y, z] = this.#cellOf(centre.divideScalar(3), 0);
    const side = sideFacedBy(normal);
    const cell = (this.#cells[this.#indexOf(x, y, z)] ??= []);
    let patch = cell.find((each) => each.side === side);
    if (!patch) cell.push((patch = { centre: new THREE.Vector3(), normal: new THREE.Vector3(), area: 0, side, breadth: 0, narrowness: 0 }));
    patch.centre.addScaledVector(centre, area);
    patch.normal.addScaledVector(normal, area);
    patch.area += area;
  }
}

/**
 * From 0 in a thin strip to 1 in a wide sheet.
 * @param {Patch} own
 * @param {PatchGrid} grid
 */
function breadthOf({ centre, normal }, grid) {
  const along = normal.clone().cross(Math.abs(normal.y) < 0.9 ? new THREE.Vector3(0, 1, 0) : new THREE.Vector3(1, 0, 0)).normalize();
  const across = normal.clone().cross(along);
  const away = new THREE.Vector3();
  const sums = [0, 0, 0, 0, 0];
  let total = 1e-20;
  for (const { patch, weight } of grid.around(centre)) {
    const share = weight * smoothstep(patch.normal.dot(normal), 0.55, 0.75);
    away.subVectors(patch.centre, centre).divideScalar(grid.reach);
    const x = away.dot(along), y = away.dot(across);
    total += share;
    [x, y, x * x, y * y, x * y].forEach((value, i) => (sums[i] += value * share));
  }
  const [x, y, xx, yy, xy] = sums.map((sum) => sum / total);
  const first = xx - x * x, second = yy - y * y;
  return smoothstep((first + second) / 2 - Math.hypot((first - second) / 2, xy - x * y), 0.03, 0.075);
}

/**
 * @param {THREE.Vector3} position
 * @param {PatchGrid} grid
 */
function narrownessAt(position, grid) {
  let broad = 0, top = 0, broadTop = 0, wallAbove = 0;
  for (const { patch, nearness } of grid.around(position)) {
    const closeBy = Math.min(2 * nearness, 1), wide = closeBy * patch.breadth, upward = smoothstep(patch.normal.y, 0.4, 0.6);
    broad = Math.max(broad, wide);
    top = Math.max(top, closeBy * upward);
    broadTop = Math.max(broadTop, wide * upward);
    wallAbove = Math.max(wallAbove, wide * (1 - upward) * smoothstep((patch.centre.y - position.y) / grid.reach, 0.1, 0.4));
  }
  return Math.max(1 - broad, (top - broadTop) * Math.min(4 * wallAbove, 2));
}

export class Blanket {
  #grid;

  /**
   * @param {Shape[]} shapes
   * @param {number} longestEdge
   */
  constructor(shapes, longestEdge) {
    const wide = new PatchGrid(shapes, 4 * longestEdge);
    this.#grid = new PatchGrid(shapes, 2 * longestEdge);
    for (const patch of wide.patches) patch.breadth = breadthOf(patch, wide);
    for (const patch of this.#grid.patches) patch.narrowness = narrownessAt(patch.centre, wide);
  }

  /**
   * @param {THREE.Vector3} position
   * @param {THREE.Vector3} normal The surface's own there.
   */
  at(position, normal) {
    const near = this.#grid.around(position);
    // Twice: on a fold, what counts as the other way should not hang on which face the vertex belongs to.
    for (let round = 0; round < 2; round++) {
      // Between the two sides of a card the patches cancel, and this keeps rounding errors from deciding.
      const sum = normal.clone().multiplyScalar(0.001);
      // A little of what faces the other way counts, so that the back of a button is outweighed by its coat.
      for (const { patch, weight } of near) sum.addScaledVector(patch.normal, weight * (0.12 + 0.88 * smoothstep(patch.normal.dot(normal), -0.9, -0.2)));
      normal = sum.normalize();
    }
    const total = near.reduce((sum, { weight }) => sum + weight, 1e-20);
    return { normal, narrowness: near.reduce((sum, { patch, weight }) => sum + patch.narrowness * weight, 0) / total };
  }
}
