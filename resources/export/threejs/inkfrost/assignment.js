// Which look each slot of each mesh is assigned. Such a mesh keeps its geometry, and children draw its passes.
import * as THREE from 'three';
import { followerOf, isOwnMesh } from './followers.js';
import { addSmoothNormals, addTangents } from './normals.js';
import { Shape, sphereAround } from './shape.js';
import { strokesOf } from './strokes.js';
import { subdivide } from './subdivide.js';

/**
 * @import { Look } from './look.js'
 *
 * @typedef {object} Options
 * @property {string|((own: THREE.Material) => boolean)} [slot] Takes only the slots whose own material has this
 *   name, or passes this test.
 * @property {'top'|'bottom'} [uvOrigin] 'top' for glTF. By default it is told from the model's own textures.
 *
 * @typedef {{surface: THREE.BufferGeometry, strokes: () => THREE.BufferGeometry|undefined}} Form
 * @typedef {{own: THREE.Material|THREE.Material[], slots: Map<number, {look: Look, passes: THREE.Mesh[]}>}} Assignment
 */

// Room for snow and outlines, so that they are not culled early.
const CULLING_ROOM = 1.25;

/** @type {WeakMap<THREE.Object3D, Assignment>} */
const assignments = new WeakMap();
/** @type {WeakMap<THREE.BufferGeometry, Map<string, {forms: Form[], sphere: THREE.Sphere}>>} */
const prepared = new WeakMap();

/** @param {THREE.Mesh} mesh */
function slotsOf(mesh) {
  const own = assignments.get(mesh)?.own ?? mesh.material;
  if (!Array.isArray(own)) return [{ mesh, index: 0, own, runs: [mesh.geometry.drawRange] }];
  return own.map((material, index) => ({
    mesh,
    index,
    own: material,
    runs: mesh.geometry.groups.filter((group) => group.materialIndex === index),
  }));
}

/**
 * A loader makes a mesh of each slot. Those side by side in one place are prepared as one body, or their outlines
 * and snow would part at the seams.
 * @param {THREE.Object3D} root
 */
function bodiesUnder(root) {
  /** @type {Map<string, THREE.Mesh[]>} */
  const bodies = new Map();
  root.updateWorldMatrix(true, true);
  root.traverse((object) => {
    if (!isOwnMesh(object)) return;
    const key = `${object.parent?.id} ${object.matrix.elements}`;
    bodies.set(key, [...(bodies.get(key) ?? []), object]);
  });
  return [...bodies.values()];
}

/**
 * It differs once the geometry has been edited.
 * @param {THREE.BufferGeometry} geometry
 */
function stateOf({ id, index, attributes, morphAttributes }) {
  return [id, [index, ...Object.values(attributes), ...Object.values(morphAttributes).flat()].map((attribute) => {
    const buffer = attribute instanceof THREE.InterleavedBufferAttribute ? attribute.data : attribute;
    return buffer && ['uuid' in buffer ? buffer.uuid : buffer.id, buffer.version];
  })];
}

/**
 * @param {ReturnType<typeof slotsOf>} slots
 * @param {boolean} flipV
 * @param {number} longestEdge As a share of the radius; 0 leaves the triangles as they are.
 */
function prepare(slots, flipV, longestEdge) {
  const owner = slots[0].mesh.geometry;
  const known = prepared.get(owner) ?? new Map();
  const key = JSON.stringify([flipV, longestEdge, slots.map(({ mesh, runs }) => [stateOf(mesh.geometry), runs])]);
  prepared.set(owner, known);
  if (known.has(key)) return /** @type {{forms: Form[], sphere: THREE.Sphere}} */ (known.get(key));

  const shapes = slots.map(({ mesh, runs }) => new Shape(mesh.geometry, runs, flipV));
  const sphere = sphereAround(shapes);
  shapes.forEach(addTangents);
  if (longestEdge > 0) shapes.forEach((shape) => subdivide(shape, sphere.radius * longestEdge));
  addSmoothNormals(shapes, 3 * sphere.radius * longestEdge);
  /** @param {THREE.BufferGeometry} geometry */
  const finish = (geometry) => {
    // About the slot's own middle, by which three orders blended slots as Inkfrost does.
    geometry.computeBoundingBox();
    const middle = geometry.boundingBox?.getCenter(new THREE.Vector3()) ?? sphere.center;
    geometry.boundingBox = null;
    geometry.boundingSphere = new THREE.Sphere(middle, sphere.radius * CULLING_ROOM + middle.distanceTo(sphere.center));
    owner.addEventListener('dispose', () => geometry.dispose());
    return geometry;
  };
  /** @type {(THREE.BufferGeometry|undefined)[]|undefined} */
  let strokes;
  const forms = shapes.map((shape, index) => ({
    surface: finish(shape.toGeometry()),
    strokes: () => (strokes ??= strokesOf(shapes).map((geometry) => geometry && finish(geometry)))[index],
  }));
  known.set(key, { forms, sphere });
  return { forms, sphere };
}

/** @param {THREE.Mesh[]} passes */
function discard(passes = []) {
  for (const pass of passes) {
    pass.removeFromParent();
    for (const material of [pass.material, pass.customDepthMaterial].flat()) material?.dispose();
  }
}

/**
 * @param {ReturnType<typeof slotsOf>[number]} slot
 * @param {Look} look
 * @param {Form} form
 * @param {ReturnType<Look['materialsFor']>} materials
 */
function assignSlot({ mesh, index, own }, look, form, materials) {
  const assignment = assignments.get(mesh) ?? { own: mesh.material, slots: new Map() };
  assignments.set(mesh, assignment);
  discard(assignment.slots.get(index)?.passes);

  const passes = [followerOf(mesh, form.surface, materials.surface, true)];
  passes[0].customDepthMaterial = passes[0].customDistanceMaterial = materials.depth;
  for (const material of [materials.nearest, materials.mask, materials.hull]) {
    if (material) passes.push(followerOf(mesh, form.surface, material, false));
  }
  const strokes = materials.strokes && form.strokes();
  if (strokes && materials.strokes) passes.push(followerOf(mesh, strokes, materials.strokes, false));
  mesh.add(...passes);
  assignment.slots.set(index, { look, passes });

  const hidden = new THREE.MeshBasicMaterial({ name: own.name, side: own.side, visible: false });
  mesh.material = Array.isArray(mesh.material) ? mesh.material.map((old, i) => (i === index ? hidden : old)) : hidden;
}

/**
 * @param {THREE.Object3D} root
 * @param {Look} look
 * @param {Options} options
 */
export function assignLook(root, look, { slot: wanted, uvOrigin }) {
  /** @param {THREE.Material} own */
  const isWanted = (own) => (typeof wanted === 'function' ? wanted(own) : (wanted ?? own.name) === own.name);
  /** @param {{own: import('./inputs.js').OwnMaterial}} slot */
  const startsAtTop = ({ own }) => (own.map ?? own.normalMap)?.flipY === false;
  for (const body of bodiesUnder(root)) {
    const slots = body.flatMap(slotsOf);
    if (!slots.some(({ own }) => isWanted(own))) continue;
    const flipV = uvOrigin ? uvOrigin === 'top' : slots.some(startsAtTop);
    const { forms, sphere } = prepare(slots, flipV, look.settings.subdivide);
    slots.forEach((slot, i) => {
      if (isWanted(slot.own)) assignSlot(slot, look, forms[i], look.materialsFor(slot.own, flipV, sphere.radius));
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
    for (const { passes } of assignment.slots.values()) discard(passes);
    mesh.material = assignment.own;
    assignments.delete(mesh);
  }
}

/**
 * A sphere in the world that holds all that uses `look`.
 * @param {THREE.Object3D} root
 * @param {Look} look
 */
export function reachOf(root, look) {
  /** @type {THREE.Sphere[]} */
  const spheres = [];
  root.updateWorldMatrix(true, true);
  root.traverseVisible((object) => {
    for (const { look: assigned, passes: [surface] } of assignments.get(object)?.slots.values() ?? []) {
      if (assigned !== look) continue;
      const moves = object instanceof THREE.SkinnedMesh || object instanceof THREE.InstancedMesh;
      const sphere = moves ? new THREE.Box3().setFromObject(object).getBoundingSphere(new THREE.Sphere())
        : new THREE.Sphere().copy(surface.geometry.boundingSphere ?? new THREE.Sphere()).applyMatrix4(object.matrixWorld);
      if (!moves) sphere.radius /= CULLING_ROOM;
      spheres.push(sphere);
    }
  });
  return spheres.reduce((all, sphere) => all.union(sphere), new THREE.Sphere());
}
