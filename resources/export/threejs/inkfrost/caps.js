// Caps of snow, which lie flat until a shader grows them. It follows renderer/scene/SnowCaps.cpp in Inkfrost's source.
import * as THREE from 'three';
import { turn } from './shape.js';
import { Sites } from './sites.js';
import { cornersOf } from './slopes.js';
import { splitLongEdges } from './split.js';

/**
 * @import { Shape } from './shape.js'
 * @import { Site } from './slopes.js'
 * @typedef {{up: THREE.Vector3, metre: number, budget: number}} CapScale
 *   In the model's space. With a budget of 0, caps are for the distance: unsplit, and with no icicles.
 */

// The rings of a cap's rim: how far out and up for each unit of depth, and how far round the normal has turned.
const FINE_RIM = [[0.3, 0.94, 0.6], [0.56, 0.62, 1.3], [0.5, 0.14, 2.1], [0, 0, 2.9]];
const COARSE_RIM = [[0.55, 0.55, 1.4], [0, 0, 2.6]];
const ICICLE_ROOM = 1.3;
const SEAM_STEP = 0.22;

/**
 * @param {Shape} shape
 * @param {number} vertex
 */
const holdOf = (shape, vertex) => new THREE.Vector4().fromArray(shape.channels.inkSnowHold.data, 4 * vertex);

/**
 * @param {Shape} shape
 * @param {number} like
 * @param {THREE.Vector3} normal
 * @param {THREE.Vector3} way
 * @param {THREE.Vector4} hold
 */
function add(shape, like, normal, way, hold) {
  const vertex = shape.copyVertex(like);
  shape.put('normal', vertex, normal);
  shape.put('inkSmoothNormal', vertex, normal);
  shape.put('inkSnowWay', vertex, way);
  shape.put('inkSnowHold', vertex, hold);
  return vertex;
}

export class Caps {
  #shapes;
  #scale;
  #sites;
  #lowest;
  #icicles = 0;

  /**
   * Says how each of the shapes' own vertices holds snow.
   * @param {Shape[]} shapes
   * @param {CapScale} scale
   */
  constructor(shapes, scale) {
    this.#shapes = shapes;
    this.#scale = scale;
    this.#sites = new Sites(shapes, scale.up, scale.metre);
    const { places, points } = this.#sites.corners;
    this.#lowest = places.reduce((lowest, place) => Math.min(lowest, place.dot(scale.up)), Infinity);
    for (const { channels, vertexCount } of shapes) {
      channels.inkSnowWay = { size: 3, data: Array(3 * vertexCount).fill(0) };
      channels.inkSnowHold = { size: 4, data: Array.from({ length: 4 * vertexCount }, (_, i) => (i % 4 === 2 ? -1 : Number(i % 4 === 3))) };
    }
    const onFloor = new Set(points.filter((_, corner) => this.#sites.of(corner).isFloor));
    this.#forEachCorner((shape, vertex, corner) => {
      const { data } = shape.channels.inkSnowHold;
      data[4 * vertex + 2] = Math.max(data[4 * vertex + 2], this.#sites.clinging(corner, shape, vertex));
      // The floor's sides lose their ink too.
      if ([0, 1, 2].some((steps) => onFloor.has(points[turn(corner, steps)]))) data[4 * vertex + 3] = 0;
    });
  }

  build() {
    const own = this.#shapes.map((shape) => shape.indices);
    this.#addTops();
    this.#addRims();
    this.#shapes.forEach((shape, i) => (shape.indices = shape.indices.concat(own[i])));
  }

  /** @param {(shape: Shape, vertex: number, corner: number, site: Site) => void} visit Corners count on from shape to shape. */
  #forEachCorner(visit) {
    let corner = 0;
    for (const shape of this.#shapes) for (const vertex of shape.indices) visit(shape, vertex, corner, this.#sites.of(corner++));
  }

  // Leaves the shapes with the tops as their only triangles.
  #addTops() {
    const { up, metre, budget } = this.#scale;
    const { corners: { points }, sites } = this.#sites;
    const tops = new Map(this.#shapes.map((shape) => [shape, /** @type {number[]} */ ([])]));
    /** @type {Map<Site, Map<number, number>>} */
    const copies = new Map();
    this.#forEachCorner((shape, vertex, corner, site) => {
      if (site.kind !== 'holding') return;
      const known = copies.get(site) ?? new Map();
      const key = vertex * this.#shapes.length + this.#shapes.indexOf(shape);
      const { normal, raise, share } = this.#sites.tops[points[corner]];
      // A rail or a blade carries little.
      const deepest = site.isFloor ? 10 : Math.min((site.isRounded ? 0.3 : 0.7) * (site.breadth / metre - 0.07), 8);
      const hold = new THREE.Vector4(deepest, raise / metre, 0, Number(!site.isFloor));
      const way = up.clone().addScaledVector(normal, site.isRounded ? 0.7 : 0).setLength(share);
      if (!known.has(key)) copies.set(site, known.set(key, add(shape, vertex, normal, way, hold)));
      tops.get(shape)?.push(known.get(key));
    });
    const area = [...new Set(sites)].reduce((sum, site) => sum + (site.kind === 'holding' ? site.area : 0), 0);
    for (const [shape, indices] of tops) {
      shape.indices = indices;
      if (budget > 0) splitLongEdges(shape, Math.max(0.6 * metre, Math.sqrt((8 * area) / budget)));
    }
  }

  #addRims() {
    const { points, across, places, count } = cornersOf(this.#shapes);
    const outward = Array.from({ length: count }, () => new THREE.Vector3());
    /** @type {{shape: Shape, ends: number[], points: number[]}[]} */
    const borders = [];
    let first = 0;
    for (const shape of this.#shapes) {
      shape.indices.forEach((from, own) => {
        if (across[first + own] >= 0) return;
        const [corner, next] = [first + own, first + turn(own, 1)];
        const border = { shape, ends: [from, shape.indices[turn(own, 1)]], points: [points[corner], points[next]] };
        borders.push(border);
        border.ends.forEach((end, i) => outward[border.points[i]].add(places[next].clone().sub(places[corner]).cross(shape.vector('normal', end)).normalize()));
      });
      first += shape.indices.length;
    }
    const rim = this.#scale.budget > 0 ? FINE_RIM : COARSE_RIM;
    const firstRings = new Map(this.#shapes.map((shape) => [shape, /** @type {number[]} */ ([])]));
    for (const border of borders) {
      const { shape, ends } = border;
      if (this.#scale.budget > 0) this.#addIcicles(shape, ends);
      const known = firstRings.get(shape) ?? [];
      const rings = ends.map((top, i) => (known[top] ??= this.#addRings(shape, top, outward[border.points[i]].normalize(), rim)));
      rim.forEach((_, ring) => {
        const above = ring === 0 ? ends : rings.map((start) => start + ring - 1);
        shape.indices.push(above[0], rings[0] + ring, rings[1] + ring, above[0], rings[1] + ring, above[1]);
      });
    }
  }

  /**
   * @param {Shape} shape
   * @param {number} top
   * @param {THREE.Vector3} along
   * @param {number[][]} rim
   */
  #addRings(shape, top, along, rim) {
    const { up, metre } = this.#scale;
    // Uphill it would come out through the far side of a ridge.
    const out = along.clone().addScaledVector(up, -2 * Math.max(along.dot(up), 0));
    const share = shape.vector('inkSnowWay', top).length();
    // Where the snow runs on over the next plank, the rim reaches down to that.
    const beside = shape.vector('position', top).addScaledVector(along, 0.1 * metre).addScaledVector(up, SEAM_STEP * metre);
    const isSeam = this.#sites.blocks(beside, -2 * SEAM_STEP * metre, true);
    if (isSeam || share === 0) shape.channels.inkSnowHold.data[4 * top + 3] = 0;
    rim.forEach(([outward, upward, turned], ring) => {
      const hold = holdOf(shape, top);
      if (ring + 1 === rim.length) hold.y = isSeam ? -SEAM_STEP * share : 0;
      const angle = hold.w === 0 && upward > 0.5 ? 0 : Math.min(turned * share, isSeam ? 0.8 : 3);
      const normal = shape.vector('normal', top).multiplyScalar(Math.cos(angle)).addScaledVector(along, Math.sin(angle)).normalize();
      const way = out.clone().multiplyScalar(Math.max(outward, isSeam ? 0.3 : 0)).addScaledVector(up, upward);
      add(shape, top, normal, way.multiplyScalar(share), hold);
    });
    return shape.vertexCount - rim.length;
  }

  /**
   * Under an eave: a level edge that a roof slopes down to, with room below it.
   * @param {Shape} shape
   * @param {number[]} ends
   */
  #addIcicles(shape, [from, to]) {
    const { up, metre } = this.#scale;
    const start = shape.vector('position', from);
    const edge = shape.vector('position', to).sub(start);
    const along = edge.clone().normalize();
    const held = holdOf(shape, from);
    const deepest = held.x * shape.vector('inkSnowWay', from).length();
    if (Math.abs(along.dot(up)) > 0.25 || along.clone().cross(shape.vector('normal', from)).dot(up) > -0.15 || deepest < 0.1 || held.w === 0) return;
    const out = along.clone().cross(up).normalize();
    const count = Math.min(Math.floor(edge.length() / (0.17 * metre)), 16);
    for (let i = 0; i < count; i++) {
      const chance = ((++this.#icicles % 4096) * 0.618034) % 1;
      const jitter = (chance * 7) % 1;
      const place = start.clone().addScaledVector(edge, (i + 0.2 + 0.6 * jitter) / count).addScaledVector(out, 0.05 * metre);
      const room = ICICLE_ROOM * metre;
      if (jitter < 0.25 || place.dot(up) - this.#lowest < room || this.#sites.blocks(place.clone().addScaledVector(out, 0.1 * metre), -room)) continue;
      const length = 0.25 + 0.75 * chance * chance;
      const hold = new THREE.Vector4(held.x, 0, 1, 0);
      const tip = add(shape, from, out, up.clone().multiplyScalar(-length), hold);
      shape.put('position', tip, place);
      [[1, 0], [-0.5, 0.87], [-0.5, -0.87]].forEach(([outward, sideways], corner) => {
        const side = out.clone().multiplyScalar(outward).addScaledVector(along, sideways);
        add(shape, tip, side, side.clone().multiplyScalar(0.11 * Math.sqrt(length)).addScaledVector(up, 0.05), hold);
        shape.indices.push(tip + 1 + corner, tip, tip + 1 + ((corner + 1) % 3));
      });
    }
  }
}
