// The lowest triangles of a model that moves, and where they touch the ground.
import * as THREE from 'three';
import { restOf } from './body.js';

// In metres.
const SOLE_HEIGHT = 0.025;
const LONGEST_STRIDE = 5;
// Of the model's height at rest.
const FOOT_SHARE = 0.1;
const MOST_TRIANGLES = 400;

export class Soles {
  #model;
  /** In the model's space. */
  #ground;
  /** The vertex at each corner. @type {{mesh: THREE.Mesh, vertices: number[]}[]} */
  #feet;
  /** @type {THREE.Vector3[]|undefined} */
  #before;
  /** @type {THREE.Vector3|undefined} */
  #stood;
  #stirred = false;

  /**
   * @param {THREE.Object3D} model
   * @param {THREE.Mesh[]} meshes
   */
  constructor(model, meshes) {
    this.#model = model;
    this.meshes = meshes;
    const heights = meshes.map((mesh) => {
      const { position } = mesh.geometry.attributes;
      return Array.from({ length: position.count }, (_, i) => new THREE.Vector3().fromBufferAttribute(position, i).applyMatrix4(restOf(mesh)).y);
    });
    this.#ground = heights.flat().reduce((low, y) => Math.min(low, y), Infinity);
    const highest = THREE.MathUtils.lerp(this.#ground, heights.flat().reduce((top, y) => Math.max(top, y), -Infinity), FOOT_SHARE);
    this.#feet = meshes.map((mesh, i) => {
      const corners = Array.from(mesh.geometry.index?.array ?? heights[i].keys());
      const isLow = (/** @type {number} */ corner) => heights[i][corners[corner]] < highest;
      const low = corners.filter((_, at) => [0, 1, 2].every((step) => isLow(at - (at % 3) + step)));
      // A dense mesh is thinned evenly, so that it keeps every foot.
      const every = Math.ceil(low.length / 3 / MOST_TRIANGLES);
      return { mesh, vertices: low.filter((_, at) => Math.floor(at / 3) % every === 0) };
    });
  }

  /**
   * Points in the world, about `spacing` apart. A foot that swings forward leaves no mark, however low it is.
   * @param {number} spacing
   */
  touching(spacing) {
    const world = this.#model.matrixWorld;
    const corners = this.#feet.flatMap(({ mesh, vertices }) => {
      const toModel = world.clone().invert().multiply(mesh.matrixWorld);
      return vertices.map((vertex) => mesh.getVertexPosition(vertex, new THREE.Vector3()).applyMatrix4(toModel));
    });
    const before = this.#before ?? corners;
    const sole = SOLE_HEIGHT / world.getMaxScaleOnAxis();
    const highest = corners.reduce((low, { y }) => Math.min(low, y), this.#ground + sole) + sole;
    /** @type {THREE.Vector3[]} */
    const points = [];
    for (let first = 0; first < corners.length; first += 3) {
      const down = [first, first + 1, first + 2].filter((at) => corners[at].y < highest && corners[at].z <= before[at].z + 1e-5);
      const [start, second, third] = down.map((at) => points[points.push(corners[at].clone().applyMatrix4(world)) - 1]);
      const steps = third ? Math.min(Math.floor(Math.max(start.distanceTo(second), start.distanceTo(third)) / spacing), 24) + 1 : 0;
      for (let across = 0; steps > 1 && across <= steps; across++) {
        for (let along = 0; across + along <= steps; along++) {
          points.push(start.clone().lerp(second, across / steps).addScaledVector(third.clone().sub(start), along / steps));
        }
      }
    }
    // What slides has swept all the way from where it stood.
    const stands = new THREE.Vector3().setFromMatrixPosition(world);
    const back = (this.#stood ?? stands).clone().sub(stands);
    const rigid = corners.every((corner, at) => corner.distanceTo(before[at]) < 1e-4);
    const slides = rigid && back.length() < LONGEST_STRIDE;
    [this.#before, this.#stood] = [corners, stands];
    // A rigged model that has only ever stood there has pressed nothing.
    this.#stirred ||= !rigid || back.length() > 0;
    if (!this.#stirred) return [];
    return Array.from({ length: slides ? Math.floor(back.length() / spacing) + 1 : 1 }, (_, step) => {
      return points.map((point) => point.clone().add(back.clone().setLength(spacing * step)));
    }).flat();
  }
}
