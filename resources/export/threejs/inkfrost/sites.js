// Where on a model snow can settle. It follows renderer/scene/SnowSites.cpp in Inkfrost's source; lengths are in metres.
import * as THREE from 'three';
import { pointsOf, turn } from './shape.js';

/**
 * @import { Shape } from './shape.js'
 * @typedef {'bare'|'holding'|'steep'|'loose'} Kind
 * @typedef {{kind: Kind, area: number, openArea: number, perimeter: number, low: number, high: number, facing: number,
 *   width: number, isFloor: boolean}} Site Faces of one kind that share edges.
 */

const GRID = 48;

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

export class Sites {
  #up;
  #metre;
  #faces;
  #areas;
  #toGrid;
  /** @type {Map<number, number[]>} */
  #cells = new Map();
  #gridded;

  /**
   * @param {Shape[]} shapes
   * @param {THREE.Vector3} up
   * @param {number} metre
   */
  constructor(shapes, up, metre) {
    this.#up = up;
    this.#metre = metre;
    this.corners = cornersOf(shapes);
    const { places, count } = this.corners;
    const loose = shapes.flatMap((shape) => Array(shape.indices.length / 3).fill(shape.loose));
    const triangles = loose.map((_, i) => new THREE.Triangle(places[3 * i], places[3 * i + 1], places[3 * i + 2]));
    this.#faces = triangles.map((triangle) => triangle.getNormal(new THREE.Vector3()));
    this.#areas = triangles.map((triangle) => triangle.getArea());
    /** @type {Kind[]} */
    const kinds = this.#faces.map((face, i) => (loose[i] ? 'loose' : face.dot(up) > 0.5 ? 'holding' : face.dot(up) > 0.2 ? 'steep' : 'bare'));
    /** For each triangle. */
    this.sites = this.#flooded((start, other) => kinds[start] === kinds[other]);

    const size = new THREE.Box3().setFromPoints(places).getSize(new THREE.Vector3());
    const side = up.clone().cross(Math.abs(up.x) < 0.9 ? new THREE.Vector3(1, 0, 0) : new THREE.Vector3(0, 1, 0));
    side.setLength(GRID / Math.max(...size, 1e-9));
    this.#toGrid = new THREE.Matrix3().fromArray([...side, ...up.clone().cross(side), ...up]).transpose();
    this.#gridded = places.map((place) => place.clone().applyMatrix3(this.#toGrid));
    this.#fillGrid();

    this.sites.forEach((site, i) => {
      site.kind = kinds[i];
      if (site.kind !== 'holding') return;
      const middle = triangles[i].getMidpoint(new THREE.Vector3());
      for (const toward of [middle, ...places.slice(3 * i, 3 * i + 3)]) {
        if (!this.blocks(middle.clone().lerp(toward, 0.9).addScaledVector(up, 0.01 * metre), 1e20)) site.openArea += this.#areas[i] / 4;
      }
    });
    const height = Math.abs(up.x) * size.x + Math.abs(up.y) * size.y + Math.abs(up.z) * size.z;
    for (const site of new Set(this.sites)) {
      const narrow = site.width / (0.09 * metre);
      if (site.kind === 'holding' && (narrow < 1 || site.openArea < 0.15 * site.area)) site.kind = 'bare';
      if (site.kind === 'steep' && (site.high - site.low < 0.5 * metre || narrow < 2)) site.kind = 'bare';
      site.isFloor = site.kind === 'holding' && site.facing > 0.9 * site.area && site.width > Math.min(2.2 * metre, 1.5 * height);
    }
    /** For each point of a holding site: the way that the cap's top faces, and how far it is raised to fill a chamfer. */
    this.normals = Array.from({ length: count }, () => new THREE.Vector3());
    this.raises = new Float32Array(count);
    this.#shapeTops();
  }

  /**
   * Whether the model lies straight above the point within `reach`; or below, if that is negative.
   * @param {THREE.Vector3} from
   * @param {number} reach
   */
  blocks(from, reach) {
    const { x, y, z } = from.clone().applyMatrix3(this.#toGrid);
    return (this.#cells.get(Math.floor(x) * 2 ** 26 + Math.floor(y)) ?? []).some((first) => {
      const a = this.#gridded[first], b = this.#gridded[first + 1], c = this.#gridded[first + 2];
      const ofA = (b.x - x) * (c.y - y) - (b.y - y) * (c.x - x);
      const ofB = (c.x - x) * (a.y - y) - (c.y - y) * (a.x - x);
      const ofC = (a.x - x) * (b.y - y) - (a.y - y) * (b.x - x);
      const whole = ofA + ofB + ofC;
      const rise = ((ofA * a.z + ofB * b.z + ofC * c.z) / whole - z) / reach;
      return ofA * whole >= 0 && ofB * whole >= 0 && ofC * whole >= 0 && rise > 0 && rise < 1;
    });
  }

  #fillGrid() {
    const box = new THREE.Box3();
    this.#faces.forEach((face, i) => {
      if (Math.abs(face.dot(this.#up)) < 1e-5) return;
      box.setFromPoints(this.#gridded.slice(3 * i, 3 * i + 3));
      for (let x = Math.floor(box.min.x); x <= box.max.x; x++) {
        for (let y = Math.floor(box.min.y); y <= box.max.y; y++) {
          if (!this.#cells.get(x * 2 ** 26 + y)?.push(3 * i)) this.#cells.set(x * 2 ** 26 + y, [3 * i]);
        }
      }
    });
  }

  /**
   * Floods across the edges that `joins` accepts. Gives each triangle's group, measured.
   * @param {(start: number, other: number) => boolean} joins
   */
  #flooded(joins) {
    const { places, across } = this.corners;
    /** @type {Site[]} */
    const groups = Array(this.#faces.length).fill(undefined);
    for (let start = 0; start < groups.length; start++) {
      if (groups[start]) continue;
      const group = (groups[start] = {
        kind: 'bare', area: 0, openArea: 0, perimeter: 0, low: Infinity, high: -Infinity, facing: 0, width: 0, isFloor: false,
      });
      const open = [start];
      for (let triangle = open.pop(); triangle !== undefined; triangle = open.pop()) {
        group.area += this.#areas[triangle];
        group.facing += this.#faces[triangle].dot(this.#up) * this.#areas[triangle];
        for (let corner = 3 * triangle; corner < 3 * triangle + 3; corner++) {
          group.low = Math.min(group.low, places[corner].dot(this.#up));
          group.high = Math.max(group.high, places[corner].dot(this.#up));
          const other = Math.floor(across[corner] / 3);
          if (other < 0 || !joins(start, other)) {
            group.perimeter += places[corner].distanceTo(places[turn(corner, 1)]);
          } else if (!groups[other]) {
            groups[other] = groups[start];
            open.push(other);
          }
        }
      }
      group.width = (2 * group.area) / Math.max(group.perimeter, Math.sqrt(group.area), 1e-20);
    }
    return groups;
  }

  // A cap runs on level over a narrow chamfer, so that two tiles or planks have no trench between them.
  #shapeTops() {
    const { corners: { places, points, count }, sites, normals } = this;
    const faces = this.#faces;
    const planes = this.#flooded((start, other) => sites[other].kind === 'holding' && faces[start].dot(faces[other]) > 0.999);
    const held = [...points.keys()].filter((corner) => sites[Math.floor(corner / 3)].kind === 'holding');
    const widths = new Float32Array(count);
    /** @type {THREE.Vector3[]} */
    const widest = [];
    for (const corner of held) {
      const [face, { width }] = [faces[Math.floor(corner / 3)], planes[Math.floor(corner / 3)]];
      const angle = places[turn(corner, 1)].clone().sub(places[corner]).angleTo(places[turn(corner, 2)].clone().sub(places[corner]));
      normals[points[corner]].addScaledVector(face, (width / this.#metre) ** 3 * angle);
      if (Math.fround(width) > widths[points[corner]]) [widths[points[corner]], widest[points[corner]]] = [width, face];
    }
    for (const normal of normals) normal.copy(normal.lengthSq() > 0 ? normal : this.#up).normalize();
    const followed = widths.slice();
    for (const corner of held.filter((each) => widths[points[each]] <= 0.6 * this.#metre)) {
      for (const other of [turn(corner, 1), turn(corner, 2)]) {
        const [here, wide] = [points[corner], points[other]];
        if (widths[wide] <= Math.max(2.5 * widths[here], followed[here])) continue;
        const raise = places[other].clone().sub(places[corner]).dot(widest[wide]) / this.#up.dot(widest[wide]);
        if (raise >= 0 && raise <= 0.5 * this.#metre) [followed[here], this.raises[here], normals[here]] = [widths[wide], raise, widest[wide]];
      }
    }
  }
}
