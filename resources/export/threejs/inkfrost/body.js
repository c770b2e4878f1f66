// The meshes of one model, which are prepared together in its space at rest, so that nothing parts at their seams.
import * as THREE from 'three';
import { Caps } from './caps.js';
import { isOwnMesh } from './followers.js';
import { addMaskUvs } from './masks.js';
import { addSmoothNormals, addTangents } from './normals.js';
import { Shape, sphereAround } from './shape.js';
import { strokesOf } from './strokes.js';
import { subdivide } from './subdivision.js';

/**
 * @import { CapScale } from './caps.js'
 * @typedef {{mesh: THREE.Mesh, rest: THREE.Matrix4, runs: {start: number, count: number}[], loose: boolean}} Piece
 * @typedef {{flipV: boolean, strokes: boolean, layout?: Float32Array, subdivide: number, caps?: CapScale}} Wishes
 * @typedef {{surface: THREE.BufferGeometry, strokes?: THREE.BufferGeometry}} Form
 * @typedef {{forms: Form[], sphere: THREE.Sphere}} Prepared
 */

// For snow and outlines, so that they are not culled early.
const CULLING_ROOM = 1.25;

/** @type {WeakMap<THREE.BufferGeometry, Map<string, Prepared>>} */
const prepared = new WeakMap();
/** @type {WeakMap<THREE.Object3D, THREE.Matrix4>} */
const rests = new WeakMap();

/**
 * The group that GLTFLoader gave, which leaves each node's name in its `userData`; or else the mesh itself.
 * @param {THREE.Object3D} mesh
 */
export function modelOf(mesh) {
  if (mesh instanceof THREE.InstancedMesh) return mesh;
  for (let node = mesh; node.parent; node = node.parent) {
    if (node.userData.name !== undefined && node.parent instanceof THREE.Group && node.parent.userData.name === undefined) return node.parent;
  }
  return mesh;
}

/**
 * Other loaders make a mesh of each slot too, so meshes side by side in one place are also one body.
 * @param {THREE.Object3D} root
 */
export function bodiesUnder(root) {
  /** @type {Map<string, THREE.Mesh[]>} */
  const bodies = new Map();
  // Only the second brings skins up to date.
  root.updateWorldMatrix(true, false);
  root.updateMatrixWorld(true);
  root.traverse((object) => {
    if (!isOwnMesh(object)) return;
    const model = modelOf(object);
    const copies = object instanceof THREE.InstancedMesh ? object.instanceMatrix.id : '';
    const key = model === object ? `${object.parent?.id} ${object.matrix.elements} ${copies}` : `${model.id}`;
    if (!bodies.get(key)?.push(object)) bodies.set(key, [object]);
  });
  return [...bodies.values()];
}

/**
 * From its own space to its model's, as it stood when it was first given a look.
 * @param {THREE.Mesh} mesh
 */
export function restOf(mesh) {
  let rest = rests.get(mesh);
  if (rest) return rest;
  const model = modelOf(mesh);
  rest = new THREE.Matrix4();
  if (model !== mesh && mesh instanceof THREE.SkinnedMesh) {
    const { bones, boneInverses } = mesh.skeleton;
    const moves = bones.map((bone, i) => model.matrixWorld.clone().invert().multiply(bone.matrixWorld).multiply(boneInverses[i]));
    const atRest = moves.every(({ elements }) => elements.every((x, i) => Math.abs(x - moves[0].elements[i]) < 1e-3));
    if (atRest && moves.length > 0) rest.copy(moves[0]).multiply(mesh.bindMatrix);
  } else {
    for (let node = /** @type {THREE.Object3D|null} */ (mesh); node && node !== model; node = node.parent) rest.premultiply(node.matrix);
  }
  // Rounding is no move.
  if (!rest.determinant() || rest.elements.every((x, i) => Math.abs(x - Number(i % 5 === 0)) < 1e-5)) rest.identity();
  rests.set(mesh, rest);
  return rest;
}

/**
 * Up and a metre in the model's space. They are coarse, so that copies which stand nearly alike share their caps.
 * @param {THREE.Matrix4} toWorld
 */
export function capScaleOf(toWorld) {
  const { elements } = toWorld;
  const up = new THREE.Vector3(elements[1], elements[5], elements[9]).setLength(16).round().normalize();
  return { up, metre: 2 ** (-Math.round(8 * Math.log2(Math.cbrt(Math.abs(toWorld.determinant())))) / 8) };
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
 * Copies of a model share the result.
 * @param {Piece[]} pieces
 * @param {Wishes} wishes `subdivide` is the longest edge, as a share of the radius, or 0.
 * @returns {Prepared}
 */
export function prepare(pieces, wishes) {
  const owner = pieces[0].mesh.geometry;
  const known = prepared.get(owner) ?? new Map();
  const state = pieces.map(({ mesh, runs, rest, loose }) => [stateOf(mesh.geometry), runs, rest.elements, loose]);
  const key = JSON.stringify([{ ...wishes, layout: wishes.layout?.length }, state]);
  prepared.set(owner, known);
  if (known.has(key)) return known.get(key);

  const shapes = pieces.map(({ mesh, runs, rest, loose }) => Object.assign(new Shape(mesh.geometry, runs, wishes.flipV, rest), { loose }));
  const sphere = sphereAround(shapes);
  shapes.forEach(addTangents);
  if (wishes.layout && !shapes[0].channels.inkMaskUv) addMaskUvs(shapes, wishes.layout, sphere.radius);
  if (wishes.subdivide > 0) subdivide(shapes, sphere.radius * wishes.subdivide);
  else addSmoothNormals(shapes);
  const caps = wishes.caps && new Caps(shapes, wishes.caps);
  const strokes = wishes.strokes ? strokesOf(shapes) : [];
  caps?.build();
  const forms = shapes.map((shape, index) => {
    const surface = shape.toGeometry();
    // About the slot's own middle, by which three orders blended slots as Inkfrost does.
    surface.computeBoundingBox();
    const middle = surface.boundingBox?.getCenter(new THREE.Vector3()) ?? sphere.center;
    const reach = sphere.radius * CULLING_ROOM + middle.distanceTo(sphere.center) + (wishes.caps?.metre ?? 0);
    for (const geometry of [surface, strokes[index] ?? surface]) {
      geometry.boundingBox = null;
      geometry.boundingSphere = new THREE.Sphere(middle.clone(), reach).applyMatrix4(pieces[index].rest.clone().invert());
      owner.addEventListener('dispose', () => geometry.dispose());
    }
    return { surface, strokes: strokes[index] };
  });
  known.set(key, { forms, sphere });
  return { forms, sphere };
}
