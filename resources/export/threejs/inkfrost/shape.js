// One slot's triangles in plain arrays, which can grow.
import * as THREE from 'three';

/**
 * @typedef {{size: number, data: number[]}} Channel
 * @typedef {THREE.BufferAttribute|THREE.InterleavedBufferAttribute} Attribute
 */

/** @param {Channel} channel */
const toAttribute = ({ size, data }) => new THREE.Float32BufferAttribute(data, size);

export class Shape {
  /** By attribute name. A morph target's is `position 0`, `normal 0` and so on. @type {Record<string, Channel>} */
  channels = {};
  /** @type {number[]} */
  indices = [];

  /**
   * @param {THREE.BufferGeometry} geometry
   * @param {{start: number, count: number}[]} runs
   * @param {boolean} flipV
   */
  constructor(geometry, runs, flipV) {
    if (!geometry.hasAttribute('normal')) (geometry = geometry.clone()).computeVertexNormals();
    const { index, attributes, morphAttributes } = geometry;
    /** @type {Map<number, number>} */
    const renumbered = new Map();
    for (const { start, count } of runs) {
      const end = Math.min(start + count, (index ?? attributes.position).count);
      for (let corner = start; corner < end - ((end - start) % 3); corner++) {
        const vertex = index ? index.getX(corner) : corner;
        if (!renumbered.has(vertex)) renumbered.set(vertex, renumbered.size);
        this.indices.push(renumbered.get(vertex) ?? 0);
      }
    }
    /**
     * @param {Attribute|undefined} attribute
     * @param {number[]} blank For what it lacks.
     */
    const read = (attribute, blank) => {
      const data = [];
      for (const vertex of renumbered.keys()) {
        for (let i = 0; i < blank.length; i++) {
          data.push(attribute && i < attribute.itemSize ? attribute.getComponent(vertex, i) : blank[i]);
        }
      }
      return { size: blank.length, data };
    };
    const { channels } = this;
    for (const name of /** @type {const} */ (['position', 'normal'])) {
      channels[name] = read(attributes[name], [0, 0, 0]);
      morphAttributes[name]?.forEach((target, i) => (channels[`${name} ${i}`] = read(target, [0, 0, 0])));
    }
    for (const name of ['skinIndex', 'skinWeight']) {
      if (attributes[name]) channels[name] = read(attributes[name], [0, 0, 0, 0]);
    }
    channels.uv = read(attributes.uv, [0, 0]);
    if (flipV && attributes.uv) channels.uv.data = channels.uv.data.map((x, i) => (i % 2 ? 1 - x : x));
    if (attributes._mask_uv) channels.inkMaskUv = read(attributes._mask_uv, [0, 0]);
    channels.inkTangent = read(attributes.tangent, [0, 0, 0, 1]);
    channels.inkColor = read(attributes.color, [1, 1, 1, 1]);
    const color = new THREE.Color();
    for (let i = 0, { data } = channels.inkColor; attributes.color && i < data.length; i += 4) {
      color.fromArray(data, i).convertLinearToSRGB().toArray(data, i);
    }
    this.needsTangents = Boolean(attributes.uv && !attributes.tangent);
    this.morphTargetsRelative = geometry.morphTargetsRelative;
  }

  get vertexCount() {
    return this.channels.position.data.length / 3;
  }

  /**
   * @param {string} name
   * @param {number} vertex
   */
  vector(name, vertex) {
    const { size, data } = this.channels[name];
    return new THREE.Vector3().fromArray(data, vertex * size);
  }

  /**
   * The two edges that leave a corner, which is a place in `indices`.
   * @param {number} corner
   */
  edgesAt(corner) {
    const origin = this.vector('position', this.indices[corner]);
    return [1, 2].map((steps) => this.vector('position', this.indices[turn(corner, steps)]).sub(origin));
  }

  /**
   * Zero if the triangle has no area.
   * @param {number} corner
   */
  faceNormal(corner) {
    const [next, previous] = this.edgesAt(corner - (corner % 3));
    return next.cross(previous).normalize();
  }

  /** @param {number} corner */
  angleAt(corner) {
    const [next, previous] = this.edgesAt(corner);
    return next.lengthSq() * previous.lengthSq() > 0 ? next.angleTo(previous) : 0;
  }

  /**
   * @param {number[]} [vertices] Those to take, if not all.
   * @param {number[]} [indices]
   */
  toGeometry(vertices, indices = this.indices) {
    const geometry = new THREE.BufferGeometry().setIndex(indices);
    for (const [name, { size, data }] of Object.entries(this.channels)) {
      const taken = vertices?.flatMap((vertex) => data.slice(vertex * size, (vertex + 1) * size)) ?? data;
      const [morphed, target] = name.split(' ');
      if (target === undefined) geometry.setAttribute(name, toAttribute({ size, data: taken }));
      else (geometry.morphAttributes[morphed === 'normal' ? 'normal' : 'position'] ??= []).push(toAttribute({ size, data: taken }));
    }
    geometry.morphTargetsRelative = this.morphTargetsRelative;
    return geometry;
  }
}

/**
 * Another corner of the same triangle.
 * @param {number} corner
 * @param {number} steps
 */
export function turn(corner, steps) {
  return corner - (corner % 3) + ((corner + steps) % 3);
}

/**
 * Numbers the distinct positions, so that vertices split by a seam, a hard edge or a slot are known to touch.
 * @param {Shape[]} shapes
 */
export function pointsOf(shapes) {
  /** @type {Map<string, number>} */
  const numbers = new Map();
  const ofVertex = shapes.map(({ channels: { position: { data } }, vertexCount }) => {
    return Uint32Array.from({ length: vertexCount }, (_, vertex) => {
      const key = `${data[3 * vertex]} ${data[3 * vertex + 1]} ${data[3 * vertex + 2]}`;
      if (!numbers.has(key)) numbers.set(key, numbers.size);
      return numbers.get(key) ?? 0;
    });
  });
  return { ofVertex, count: numbers.size };
}

/**
 * The smallest sphere about the middle of their bounds.
 * @param {Shape[]} shapes
 */
export function sphereAround(shapes) {
  const positions = shapes.flatMap((shape) => Array.from({ length: shape.vertexCount }, (_, i) => shape.vector('position', i)));
  return new THREE.Sphere().setFromPoints(positions);
}
