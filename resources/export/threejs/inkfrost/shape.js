// One slot's triangles in plain arrays, which can grow.
import * as THREE from 'three';

/**
 * @typedef {{size: number, data: number[]}} Channel
 * @typedef {THREE.BufferAttribute|THREE.InterleavedBufferAttribute} Attribute
 */

/** @param {number[]} indices */
const reversed = (indices) => indices.map((_, corner) => indices[corner - (corner % 3) + ((3 - (corner % 3)) % 3)]);

export class Shape {
  /** By attribute name. A morph target's is `position 0`, `normal 0` and so on. @type {Record<string, Channel>} */
  channels = {};
  /** @type {number[]} */
  indices = [];
  subdivided = false;

  /**
   * @param {THREE.BufferGeometry} geometry
   * @param {{start: number, count: number}[]} runs
   * @param {boolean} flipV
   * @param {THREE.Matrix4} [rest] Into the space of the whole model, where the shape then lies.
   */
  constructor(geometry, runs, flipV, rest = new THREE.Matrix4()) {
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
    /** Its slot has holes. */
    this.loose = false;
    this.mirrored = rest.determinant() < 0;
    if (this.mirrored) this.indices = reversed(this.indices);
    if (!rest.equals(new THREE.Matrix4())) this.#move(rest);
  }

  /** @param {THREE.Matrix4} rest */
  #move(rest) {
    const axes = new THREE.Matrix3().setFromMatrix4(rest);
    const turn = new THREE.Matrix3().getNormalMatrix(rest).multiplyScalar(Math.cbrt(Math.abs(rest.determinant())));
    for (const [name, { size, data }] of Object.entries(this.channels)) {
      if (!/^(position|normal|inkTangent)/.test(name)) continue;
      const isPlace = name === 'position' || (name.startsWith('position') && !this.morphTargetsRelative);
      for (let vertex = 0; vertex < this.vertexCount; vertex++) {
        const vector = this.vector(name, vertex);
        if (isPlace) vector.applyMatrix4(rest);
        else vector.applyMatrix3(name.startsWith('normal') ? turn : axes);
        vector.toArray().forEach((x, i) => (data[size * vertex + i] = Math.fround(x)));
        if (size === 4 && this.mirrored) data[4 * vertex + 3] *= -1;
      }
    }
  }

  /** @param {number} vertex */
  copyVertex(vertex) {
    for (const name in this.channels) {
      const { size, data } = this.channels[name];
      for (let i = 0; i < size; i++) data.push(data[vertex * size + i]);
    }
    return this.vertexCount - 1;
  }

  /**
   * @param {string} name
   * @param {number} vertex
   * @param {THREE.Vector3|THREE.Vector4} value
   */
  put(name, vertex, value) {
    const { size, data } = this.channels[name];
    value.toArray(data, vertex * size);
  }

  /** @param {number} corner */
  positionAt(corner) {
    return this.vector('position', this.indices[corner]);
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
    const geometry = new THREE.BufferGeometry().setIndex(this.mirrored ? reversed(indices) : indices);
    for (const [name, { size, data }] of Object.entries(this.channels)) {
      const taken = new THREE.Float32BufferAttribute(vertices ? vertices.length * size : data, size);
      vertices?.forEach((vertex, index) => {
        for (let i = 0; i < size; i++) taken.array[index * size + i] = data[vertex * size + i];
      });
      const [morphed, target] = name.split(' ');
      if (target === undefined) geometry.setAttribute(name, taken);
      else (geometry.morphAttributes[morphed === 'normal' ? 'normal' : 'position'] ??= []).push(taken);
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
  const total = shapes.reduce((sum, shape) => sum + shape.vertexCount, 0);
  const places = new Float32Array(3 * total + 3);
  const bits = new Int32Array(places.buffer);
  const table = new Int32Array(2 ** Math.ceil(Math.log2(2 * total + 2))).fill(-1);
  let count = 0;
  const ofVertex = shapes.map(({ channels: { position: { data } }, vertexCount }) => new Uint32Array(vertexCount).map((_, vertex) => {
    // Adding 0 makes -0 the same as 0.
    for (let i = 0; i < 3; i++) places[3 * count + i] = data[3 * vertex + i] + 0;
    const x = bits[3 * count], y = bits[3 * count + 1], z = bits[3 * count + 2];
    const hash = Math.imul(x ^ (x >>> 17), 73856093) ^ Math.imul(y ^ (y >>> 17), 19349663) ^ Math.imul(z ^ (z >>> 17), 83492791);
    for (let slot = hash & (table.length - 1); ; slot = (slot + 1) & (table.length - 1)) {
      const point = table[slot];
      if (point < 0) return (table[slot] = count++);
      if (bits[3 * point] === x && bits[3 * point + 1] === y && bits[3 * point + 2] === z) return point;
    }
  }));
  return { ofVertex, count };
}

/**
 * The smallest sphere about the middle of their bounds.
 * @param {Shape[]} shapes
 */
export function sphereAround(shapes) {
  const positions = shapes.flatMap((shape) => Array.from({ length: shape.vertexCount }, (_, i) => shape.vector('position', i)));
  return new THREE.Sphere().setFromPoints(positions);
}
