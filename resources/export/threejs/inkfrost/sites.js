// Where on a model caps can settle. It follows renderer/scene/SnowSites.cpp in Inkfrost's source; lengths are in metres.
import * as THREE from 'three';
import { turn } from './shape.js';
import { Slopes } from './slopes.js';

/**
 * @import { Shape } from './shape.js'
 * @import { Site } from './slopes.js'
 */

const GRID = 48;
const WIDEST_PLANK = 0.45;

export class Sites extends Slopes {
  #metre;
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
    super(shapes, up);
    this.#metre = metre;
    const { places, count } = this.corners;
    const size = new THREE.Box3().setFromPoints(places).getSize(new THREE.Vector3());
    const side = up.clone().cross(Math.abs(up.x) < 0.9 ? new THREE.Vector3(1, 0, 0) : new THREE.Vector3(0, 1, 0));
    side.setLength(GRID / Math.max(...size, 1e-9));
    this.#toGrid = new THREE.Matrix3().fromArray([...side, ...up.clone().cross(side), ...up]).transpose();
    this.#gridded = places.map((place) => place.clone().applyMatrix3(this.#toGrid));
    this.#fillGrid();

    this.sites.forEach((site, triangle) => this.#survey(site, triangle));
    const height = Math.abs(up.x) * size.x + Math.abs(up.y) * size.y + Math.abs(up.z) * size.z;
    for (const site of new Set(this.sites)) {
      site.breadth = site.flankedArea > site.area / 2 ? Math.min(WIDEST_PLANK * metre, 4 * site.width) : site.width;
      const narrow = site.kind === 'holding' && site.breadth < 0.09 * metre;
      if (narrow || (site.kind !== 'loose' && site.openArea < 0.15 * site.area)) site.kind = 'bare';
      site.isFloor = site.kind === 'holding' && site.footprint > 0.9 * site.area && site.width > THREE.MathUtils.clamp(1.5 * height, 0.2 * metre, 2.2 * metre);
    }
    /** For each point of a cap's top: the way that it faces, how far it is raised over a chamfer, and its share of the depth. */
    this.tops = Array.from({ length: count }, () => ({ normal: new THREE.Vector3(), raise: 0, share: 1 }));
    const { sites, faces } = this;
    const planes = this.flooded((start, other) => sites[other].kind === 'holding' && faces[start].dot(faces[other]) > 0.999);
    const held = [...places.keys()].filter((corner) => this.of(corner).kind === 'holding');
    this.#shapeTops(planes, held);
    this.#thinOutRoundedTops(planes, held);
  }

  /**
   * How a face with no cap is whitened at this corner.
   * @param {number} corner
   * @param {Shape} shape
   * @param {number} vertex
   */
  clinging(corner, shape, vertex) {
    const site = this.of(corner);
    if (site.kind === 'loose') return 2;
    if (site.isTier(0.5 * this.#metre)) return this.shareOfTier(corner, shape.vector('normal', vertex));
    if (site.kind !== 'steep' || !site.endsSoftly) return -1;
    return THREE.MathUtils.clamp(2.5 * (shape.vector('inkSmoothNormal', vertex).dot(this.up) - 0.35), -1, 1);
  }

  /**
   * Whether the model lies straight above the point within `reach`; or below, if that is negative.
   * @param {THREE.Vector3} from
   * @param {number} reach
   * @param {boolean} [onlyCapped]
   */
  blocks(from, reach, onlyCapped = false) {
    const { x, y, z } = from.clone().applyMatrix3(this.#toGrid);
    return (this.#cells.get(Math.floor(x) * 2 ** 26 + Math.floor(y)) ?? []).some((first) => {
      if (onlyCapped && this.of(first).kind !== 'holding') return false;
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
    this.faces.forEach((face, i) => {
      if (Math.abs(face.dot(this.up)) < 1e-5) return;
      box.setFromPoints(this.#gridded.slice(3 * i, 3 * i + 3));
      for (let x = Math.floor(box.min.x); x <= box.max.x; x++) {
        for (let y = Math.floor(box.min.y); y <= box.max.y; y++) {
          if (!this.#cells.get(x * 2 ** 26 + y)?.push(3 * i)) this.#cells.set(x * 2 ** 26 + y, [3 * i]);
        }
      }
    });
  }

  /**
   * Whether the triangle is open to the sky, and whether it has more surface on both sides, as a plank of a deck has.
   * @param {Site} site
   * @param {number} triangle
   */
  #survey(site, triangle) {
    if (site.kind !== 'holding' && site.kind !== 'steep') return;
    const corners = this.corners.places.slice(3 * triangle, 3 * triangle + 3);
    const middle = corners[0].clone().add(corners[1]).add(corners[2]).divideScalar(3);
    for (const toward of [middle, ...corners]) {
      if (!this.blocks(middle.clone().lerp(toward, 0.9).addScaledVector(this.up, 0.01 * this.#metre), 1e20)) site.openArea += this.areas[triangle] / 4;
    }
    if (site.kind !== 'holding' || site.width > WIDEST_PLANK * this.#metre) return;
    const reach = 0.16 * this.#metre;
    const longest = corners.map((from, i) => corners[(i + 1) % 3].clone().sub(from)).reduce((most, edge) => (edge.length() > most.length() ? edge : most));
    const aside = longest.cross(this.faces[triangle]).setLength(site.width + reach / 2);
    middle.addScaledVector(this.up, reach);
    if ([1, -1].every((way) => this.blocks(middle.clone().addScaledVector(aside, way), -2 * reach))) site.flankedArea += this.areas[triangle];
  }

  /**
   * A cap runs on level over a narrow chamfer, so that two tiles have no trench between them.
   * @param {Site[]} planes
   * @param {number[]} held
   */
  #shapeTops(planes, held) {
    const { corners: { places, points, count }, faces, tops } = this;
    const widths = new Float32Array(count);
    /** @type {THREE.Vector3[]} */
    const widest = [];
    for (const corner of held) {
      const [face, { width }] = [faces[Math.floor(corner / 3)], planes[Math.floor(corner / 3)]];
      const angle = places[turn(corner, 1)].clone().sub(places[corner]).angleTo(places[turn(corner, 2)].clone().sub(places[corner]));
      tops[points[corner]].normal.addScaledVector(face, (width / this.#metre) ** 3 * angle);
      if (Math.fround(width) > widths[points[corner]]) [widths[points[corner]], widest[points[corner]]] = [width, face];
    }
    for (const { normal } of tops) normal.copy(normal.lengthSq() > 0 ? normal : this.up).normalize();
    const followed = widths.slice();
    for (const corner of held.filter((each) => widths[points[each]] <= 0.6 * this.#metre)) {
      for (const other of [turn(corner, 1), turn(corner, 2)]) {
        const [here, wide] = [points[corner], points[other]];
        if (widths[wide] <= Math.max(2.5 * widths[here], followed[here]) || this.up.dot(widest[wide]) < 0.9) continue;
        const raise = places[other].clone().sub(places[corner]).dot(widest[wide]) / this.up.dot(widest[wide]);
        if (raise >= 0 && raise <= widths[here]) [followed[here], tops[here]] = [widths[wide], { normal: widest[wide], raise, share: 1 }];
      }
    }
  }

  /**
   * A rim there would follow the teeth of the triangles.
   * @param {Site[]} planes
   * @param {number[]} held
   */
  #thinOutRoundedTops(planes, held) {
    const { corners: { points, across }, tops } = this;
    /** @type {Map<Site, number>} */
    const flatness = new Map();
    this.sites.forEach((site, i) => flatness.set(site, (flatness.get(site) ?? 0) + planes[i].width * this.areas[i]));
    for (const [site, flat] of flatness) site.isRounded = site.kind === 'holding' && !site.isFloor && site.endsSoftly && flat < 0.5 * site.width * site.area;
    for (const corner of held.filter((each) => this.of(each).isRounded)) {
      const top = tops[points[corner]];
      const inward = THREE.MathUtils.clamp((top.normal.dot(this.up) - 0.6) / 0.4, 0, 1);
      top.share = Math.min(top.share, inward * (2 - inward));
      if (this.isSoftEdge(corner) && this.of(across[corner]).kind !== 'holding') top.share = tops[points[turn(corner, 1)]].share = 0;
    }
  }
}
