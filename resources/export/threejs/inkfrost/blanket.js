// The way that a blanket laid over a subdivided mesh would face, as Inkfrost's viewport works it out: the mean normal
// of the surface nearby. Snow grows along it, and so rounds off a hard edge evenly however the faces were cut.
import * as THREE from 'three';

/**
 * @import { Shape } from './shape.js'
 * @typedef {{centre: THREE.Vector3, normal: THREE.Vector3, area: number, side: number}} Patch
 *   The surface in one cell of the grid that faces roughly along one axis.
 */

const MOST_CELLS = 96;

/** @param {THREE.Vector3} normal */
function sideFacedBy(normal) {
  const sizes = normal.toArray().map(Math.abs);
  const axis = sizes.indexOf(Math.max(...sizes));
  return 2 * axis + Number(normal.getComponent(axis) < 0);
}

/** Gathers triangles into patches, so that the work for a vertex does not grow with the mesh's density. */
export class Blanket {
  #reach;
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
    this.#reach = reach;
    this.#origin = bounds.min.toArray();
    this.#cellSize = Math.max(reach / 2.5, Math.max(...extent) / MOST_CELLS, 1e-20);
    this.#size = extent.toArray().map((length) => Math.floor(length / this.#cellSize) + 1);
    this.#cells = new Array(this.#size[0] * this.#size[1] * this.#size[2]);
    for (const shape of shapes) {
      for (let corner = 0; corner < shape.indices.length; corner += 3) this.#addTriangle(shape, corner);
    }
    for (const patch of this.#cells.flatMap((cell) => cell ?? [])) {
      patch.centre.divideScalar(patch.area);
      patch.normal.normalize();
    }
  }

  /**
   * @param {THREE.Vector3} position
   * @param {THREE.Vector3} own The surface's normal there.
   */
  normalAt(position, own) {
    const [low, high] = [-this.#reach, this.#reach].map((shift) => this.#cellOf(position, shift));
    /** @type {Patch[]} */
    const patches = [];
    /** @type {number[]} */
    const weights = [];
    for (let z = low[2]; z <= high[2]; z++) {
      for (let y = low[1]; y <= high[1]; y++) {
        for (let x = low[0]; x <= high[0]; x++) {
          const cell = this.#cells[this.#indexOf(x, y, z)];
          if (!cell) continue;
          for (const patch of cell) {
            const nearness = 1 - patch.centre.distanceToSquared(position) / this.#reach ** 2;
            if (nearness <= 0) continue;
            patches.push(patch);
            weights.push(patch.area * nearness * nearness);
          }
        }
      }
    }
    // Twice: on a fold, what counts as the other way should not hang on which face the vertex belongs to.
    for (let round = 0; round < 2; round++) {
      // Between the two sides of a card the patches cancel, and this keeps rounding errors from deciding.
      const sum = own.clone().multiplyScalar(0.001);
      patches.forEach(({ normal }, i) => {
        // A little of what faces the other way counts, so that the back of a button is outweighed by its coat.
        const sameWay = 0.12 + 0.88 * THREE.MathUtils.smoothstep(normal.dot(own), -0.9, -0.2);
        sum.addScaledVector(normal, weights[i] * sameWay);
      });
      own = sum.normalize();
    }
    return own;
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
    const area = next.cross(previous).length() / this.#reach ** 2;
    if (!(area > 0)) return;
    // Shading normals, so that a curved surface does not gain the facets of its old triangles.
    const [centre, normal] = ['position', 'normal'].map((name) => {
      return shape.indices.slice(corner, corner + 3).reduce((sum, vertex) => sum.add(shape.vector(name, vertex)), new THREE.Vector3());
    });
    const [x, y, z] = this.#cellOf(centre.divideScalar(3), 0);
    const side = sideFacedBy(normal);
    const cell = (this.#cells[this.#indexOf(x, y, z)] ??= []);
    let patch = cell.find((each) => each.side === side);
    if (!patch) cell.push((patch = { centre: new THREE.Vector3(), normal: new THREE.Vector3(), area: 0, side }));
    patch.centre.addScaledVector(centre, area);
    patch.normal.addScaledVector(normal, area);
    patch.area += area;
  }
}
