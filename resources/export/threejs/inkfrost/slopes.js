// A model's faces, gathered by how well their slope holds snow. It follows renderer/scene/Slopes.cpp in Inkfrost's source.
import * as THREE from 'three';
import { pointsOf, turn } from './shape.js';

/**
 * @import { Shape } from './shape.js'
 * @typedef {'bare'|'holding'|'steep'|'loose'} Kind
 */

/**
 * The point of each corner of all the shapes, in turn, and the corner whose edge runs the other way, or -1.
 * @param {Shape[]} shapes
 */
export function cornersOf(shapes) {
  const { ofVertex, count } = pointsOf(shapes);
  const points = shapes.flatMap(({ indices }, i) => indices.map((vertex) => ofVertex[i][vertex]));
  const across = new Int32Array(points.length).fill(-1);
  /** @type {Map<number, number>} */
  const waiting = new Map();
  points.forEach((from, corner) => {
    const to = points[turn(corner, 1)];
    const other = waiting.get(to * count + from);
    if (other !== undefined) {
      [across[corner], across[other]] = [other, corner];
      waiting.delete(to * count + from);
    } else if (from !== to && !waiting.has(from * count + to)) {
      waiting.set(from * count + to, corner);
    }
  });
  return { points, across, count, places: shapes.flatMap((shape) => shape.indices.map((_, corner) => shape.positionAt(corner))) };
}

/** Faces of one kind that share edges. Sites fills in the last five. */
export class Site {
  /** @type {Kind} */
  kind = 'bare';
  area = 0;
  perimeter = 0;
  softPerimeter = 0;
  footprint = 0;
  low = Infinity;
  high = -Infinity;
  openArea = 0;
  flankedArea = 0;
  breadth = 0;
  isFloor = false;
  isRounded = false;

  get width() {
    return (2 * this.area) / Math.max(this.perimeter, Math.sqrt(this.area), 1e-20);
  }

  get endsSoftly() {
    return this.softPerimeter > this.perimeter / 2;
  }

  /** @param {number} leastHeight */
  isTier(leastHeight) {
    const tall = this.high - this.low > leastHeight && this.width > 0.36 * leastHeight;
    return this.kind === 'steep' && this.footprint > 0.27 * this.area && tall && (!this.endsSoftly || this.width > 0.08 * this.perimeter);
  }
}

export class Slopes {
  /**
   * @param {Shape[]} shapes
   * @param {THREE.Vector3} up
   */
  constructor(shapes, up) {
    this.up = up;
    this.corners = cornersOf(shapes);
    const { places } = this.corners;
    const loose = shapes.flatMap((shape) => Array(shape.indices.length / 3).fill(shape.loose));
    const triangles = loose.map((_, i) => new THREE.Triangle(places[3 * i], places[3 * i + 1], places[3 * i + 2]));
    this.faces = triangles.map((triangle) => triangle.getNormal(new THREE.Vector3()));
    this.areas = triangles.map((triangle) => triangle.getArea());
    /** @type {Kind[]} */
    const kinds = this.faces.map((face, i) => (loose[i] ? 'loose' : face.dot(up) > 0.6 ? 'holding' : face.dot(up) > 0.2 ? 'steep' : 'bare'));
    const alike = (/** @type {number} */ start, /** @type {number} */ other) => kinds[start] === kinds[other];
    // Faces near the limit go with their neighbours.
    this.flooded(alike).forEach((band, i) => {
      const isCone = band.width > 0.255 * band.perimeter;
      if (kinds[i] === 'steep' && band.footprint > 0.5 * band.area && !isCone && this.faces[i].dot(up) > 0.4) kinds[i] = 'holding';
    });
    /** For each triangle. */
    this.sites = this.flooded(alike);
    this.sites.forEach((site, i) => (site.kind = kinds[i]));
  }

  /** @param {number} corner Corners count on from shape to shape. */
  of(corner) {
    return this.sites[Math.floor(corner / 3)];
  }

  /**
   * @param {number} corner
   * @param {THREE.Vector3} normal Its vertex's.
   */
  shareOfTier(corner, normal) {
    const site = this.of(corner);
    const share = THREE.MathUtils.inverseLerp(site.low, site.high, this.corners.places[corner].dot(this.up));
    return site.endsSoftly ? Math.min(share, 8 * (normal.dot(this.up) - 0.2)) : share;
  }

  /** @param {number} corner */
  isSoftEdge(corner) {
    const other = this.corners.across[corner];
    return other >= 0 && this.faces[Math.floor(corner / 3)].dot(this.faces[Math.floor(other / 3)]) > 0.883;
  }

  /**
   * Floods across the edges that `joins` accepts. Gives each triangle's group, measured.
   * @param {(start: number, other: number) => boolean} joins
   */
  flooded(joins) {
    const { places, across } = this.corners;
    /** @type {Site[]} */
    const groups = Array(this.faces.length).fill(undefined);
    for (let start = 0; start < groups.length; start++) {
      if (groups[start]) continue;
      const group = (groups[start] = new Site());
      const open = [start];
      for (let triangle = open.pop(); triangle !== undefined; triangle = open.pop()) {
        group.area += this.areas[triangle];
        group.footprint += this.faces[triangle].dot(this.up) * this.areas[triangle];
        for (let corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
          group.low = Math.min(group.low, places[corner].dot(this.up));
          group.high = Math.max(group.high, places[corner].dot(this.up));
          const other = Math.floor(across[corner] / 3);
          if (other < 0 || !joins(start, other)) {
            const length = places[corner].distanceTo(places[turn(corner, 1)]);
            group.perimeter += length;
            if (this.isSoftEdge(corner)) group.softPerimeter += length;
          } else if (!groups[other]) {
            groups[other] = group;
            open.push(other);
          }
        }
      }
    }
    return groups;
  }
}
