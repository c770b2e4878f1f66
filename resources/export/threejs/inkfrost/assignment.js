// Which look each slot of each mesh is assigned. Such a mesh keeps its geometry, and children draw its passes.
import * as THREE from 'three';
import { bodiesUnder, capScaleOf, prepare, restOf } from './body.js';
import { followerOf } from './followers.js';

/**
 * @import { Form, Piece } from './body.js'
 * @import { Copies } from './followers.js'
 * @import { OwnMaterial } from './inputs.js'
 * @import { Look } from './look.js'
 * @import { Weather } from './weather.js'
 *
 * @typedef {object} Options
 * @property {string|((own: THREE.Material) => boolean)} [slot] Takes only the slots whose own material has this
 *   name, or passes this test.
 * @property {'top'|'bottom'} [uvOrigin] 'top' for glTF. By default it is told from the model's own textures.
 * @property {boolean} [outline] Off for floor tiles, say, so that there is no ink between them.
 *
 * @typedef {Piece & {index: number, own: OwnMaterial}} Slot
 * @typedef {{own: THREE.Material|THREE.Material[], slots: Map<number, Wearing>}} Assignment
 */

/** @type {WeakMap<THREE.Object3D, Assignment>} */
const assignments = new WeakMap();

/**
 * @param {THREE.Mesh} mesh
 * @returns {Slot[]}
 */
function slotsOf(mesh) {
  const all = assignments.get(mesh)?.own ?? mesh.material;
  return [all].flat().map((own, index) => ({
    mesh,
    index,
    own,
    rest: restOf(mesh),
    loose: own.transparent || own.alphaTest > 0,
    runs: Array.isArray(all) ? mesh.geometry.groups.filter((group) => group.materialIndex === index) : [mesh.geometry.drawRange],
  }));
}

/** One slot in one look. In a level, copies near the view have finer caps than the rest. */
class Wearing {
  /** Of the whole model, in its own space. */
  sphere = new THREE.Sphere();
  /** By their caps' budget. @type {Map<number, {passes: THREE.Mesh[], copies?: Copies}>} */
  #forms = new Map();
  /** @type {ReturnType<Look['materialsFor']>|undefined} */
  #materials;
  #state = '';
  #sorted = '';

  /**
   * @param {Look} look
   * @param {Slot[]} body
   * @param {number} place The slot's, in the body.
   * @param {{flipV: boolean, outline: boolean}} options
   */
  constructor(look, body, place, options) {
    this.look = look;
    this.body = body;
    this.place = place;
    this.options = options;
  }

  /** @param {Weather} [weather] */
  follow(weather) {
    const { mesh } = this.body[this.place];
    this.look.weather = weather;
    const state = weather ? `${weather.level} ${weather.budget}` : 'none';
    if (state !== this.#state) this.discard();
    this.#state = state;
    const capped = Boolean(weather?.level && this.look.settings.caps);
    const grows = capped && !this.body.some((slot) => slot.mesh instanceof THREE.SkinnedMesh);
    if (!weather || !grows) {
      this.#form(0, capped, false);
      return;
    }
    const many = mesh instanceof THREE.InstancedMesh ? mesh : undefined;
    const sorted = `${weather.near.clone().floor().toArray()} ${many?.count} ${many?.instanceMatrix.version}`;
    if (many && sorted === this.#sorted) return;
    this.#sorted = sorted;
    if (!mesh.geometry.boundingSphere) mesh.geometry.computeBoundingSphere();
    for (const { passes, copies } of this.#forms.values()) {
      if (copies) copies.count = 0;
      for (const pass of passes) pass.visible = false;
    }
    const matrix = new THREE.Matrix4();
    const sphere = new THREE.Sphere();
    for (let copy = 0; copy < (many?.count ?? 1); copy++) {
      many?.getMatrixAt(copy, matrix);
      const { center, radius } = sphere.copy(mesh.geometry.boundingSphere ?? sphere).applyMatrix4(matrix).applyMatrix4(mesh.matrixWorld);
      const isNear = Math.hypot(center.x - weather.near.x, center.z - weather.near.y) < weather.near.z + 1.1 * radius + 1;
      const { passes, copies } = this.#form(isNear ? weather.budget : 0, true, true);
      for (const pass of passes) pass.visible = true;
      if (copies) matrix.toArray(Object.assign(copies.instanceMatrix, { needsUpdate: true }).array, 16 * copies.count++);
    }
  }

  discard() {
    for (const { passes } of this.#forms.values()) for (const pass of passes) pass.removeFromParent();
    for (const material of Object.values(this.#materials ?? {})) material?.dispose();
    this.#forms.clear();
    [this.#materials, this.#sorted] = [undefined, ''];
  }

  /**
   * @param {number} budget
   * @param {boolean} capped Its snow is a level's.
   * @param {boolean} grows It has caps for that.
   */
  #form(budget, capped, grows) {
    const known = this.#forms.get(budget);
    if (known) return known;
    const { look, options: { flipV, outline } } = this;
    const { mesh, own, rest } = this.body[this.place];
    const toWorld = new THREE.Matrix4();
    if (mesh instanceof THREE.InstancedMesh) mesh.getMatrixAt(0, toWorld);
    toWorld.premultiply(mesh.matrixWorld).multiply(rest.clone().invert());
    const subdivide = capped ? 0 : look.settings.subdivide;
    const caps = grows ? { ...capScaleOf(toWorld), budget } : undefined;
    const { forms, sphere } = prepare(this.body, { flipV, strokes: outline && look.hasOutline, layout: look.maskLayout, subdivide, caps });
    this.sphere = sphere;
    this.#materials ??= look.materialsFor(own, flipV, sphere.radius, { rest, grows, subdivided: subdivide > 0, outline });
    const copies = grows && mesh instanceof THREE.InstancedMesh
      ? { instanceMatrix: new THREE.InstancedBufferAttribute(new Float32Array(mesh.instanceMatrix.array.length), 16), count: 0 }
      : undefined;
    const made = { passes: passesOf(mesh, forms[this.place], this.#materials, copies), copies };
    mesh.add(...made.passes);
    this.#forms.set(budget, made);
    return made;
  }
}

/**
 * @param {THREE.Mesh} mesh
 * @param {Form} form
 * @param {ReturnType<Look['materialsFor']>} materials
 * @param {Copies} [copies]
 */
function passesOf(mesh, form, materials, copies) {
  const passes = [followerOf(mesh, form.surface, materials.surface, true, copies)];
  passes[0].customDepthMaterial = passes[0].customDistanceMaterial = materials.depth;
  for (const material of [materials.nearest, materials.mask, materials.hull]) {
    if (material) passes.push(followerOf(mesh, form.surface, material, false, copies));
  }
  if (form.strokes && materials.strokes) passes.push(followerOf(mesh, form.strokes, materials.strokes, false, copies));
  return passes;
}

/** @param {THREE.Object3D} object */
function weatherAround(object) {
  let top = object;
  while (top.parent) top = top.parent;
  return /** @type {Weather|undefined} */ (top.children.find((child) => 'isInkfrostWeather' in child));
}

/**
 * @param {THREE.Object3D} root
 * @param {Look} look
 * @param {Options} options
 */
export function assignLook(root, look, { slot: wanted, uvOrigin, outline = true }) {
  /** @param {THREE.Material} own */
  const isWanted = (own) => (typeof wanted === 'function' ? wanted(own) : (wanted ?? own.name) === own.name);
  const weather = weatherAround(root);
  for (const meshes of bodiesUnder(root)) {
    const body = meshes.flatMap(slotsOf);
    const flipV = uvOrigin ? uvOrigin === 'top' : body.some(({ own }) => (own.map ?? own.normalMap)?.flipY === false);
    body.forEach(({ mesh, index, own }, place) => {
      if (!isWanted(own)) return;
      const assignment = assignments.get(mesh) ?? { own: mesh.material, slots: new Map() };
      const wearing = new Wearing(look, body, place, { flipV, outline });
      assignments.set(mesh, assignment);
      assignment.slots.get(index)?.discard();
      assignment.slots.set(index, wearing);
      wearing.follow(weather);
      const hidden = new THREE.MeshBasicMaterial({ name: own.name, side: own.side, visible: false });
      mesh.material = Array.isArray(mesh.material) ? mesh.material.map((old, i) => (i === index ? hidden : old)) : hidden;
    });
  }
}

/**
 * Gives every mesh under `root` its own materials back.
 * @param {THREE.Object3D} root
 */
export function removeLooks(root) {
  for (const mesh of bodiesUnder(root).flat()) {
    const assignment = assignments.get(mesh);
    if (!assignment) continue;
    for (const wearing of assignment.slots.values()) wearing.discard();
    mesh.material = assignment.own;
    assignments.delete(mesh);
  }
}

/** @param {THREE.Object3D} mesh */
export function wornBy(mesh) {
  return [...(assignments.get(mesh)?.slots.values() ?? [])];
}

/**
 * A sphere in the world that holds all that uses `look`, or any look.
 * @param {THREE.Object3D} root
 * @param {Look} [look]
 */
export function reachOf(root, look) {
  const all = new THREE.Sphere();
  root.updateWorldMatrix(true, false);
  root.updateMatrixWorld(true);
  root.traverseVisible((object) => {
    for (const { look: assigned, sphere, body, place } of wornBy(object)) {
      if (assigned !== (look ?? assigned)) continue;
      const moves = object instanceof THREE.SkinnedMesh || object instanceof THREE.InstancedMesh;
      if (moves) object.computeBoundingSphere();
      const own = moves ? object.boundingSphere?.clone() : sphere.clone().applyMatrix4(body[place].rest.clone().invert());
      if (own) all.union(own.applyMatrix4(object.matrixWorld));
    }
  });
  return all;
}
