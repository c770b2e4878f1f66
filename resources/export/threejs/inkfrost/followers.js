// Meshes that draw another mesh's passes, and take its pose and settings.
import * as THREE from 'three';

/** @typedef {{instanceMatrix: THREE.InstancedBufferAttribute, count: number}} Copies */

/** @type {WeakSet<THREE.Object3D>} */
const followers = new WeakSet();

/**
 * Whether it is one of the user's own meshes that a look can be assigned to.
 * @param {THREE.Object3D} object
 * @returns {object is THREE.Mesh}
 */
export function isOwnMesh(object) {
  if (!(object instanceof THREE.Mesh) || object instanceof THREE.BatchedMesh || followers.has(object)) return false;
  return object.geometry.hasAttribute('position');
}

/**
 * Keeps looks, shelter and picking away from a mesh of our own.
 * @template {THREE.Mesh} Helper
 * @param {Helper} mesh
 */
export function asHelper(mesh) {
  mesh.raycast = () => {};
  followers.add(mesh);
  return mesh;
}

/**
 * @param {THREE.Mesh} mesh
 * @param {THREE.BufferGeometry} geometry
 * @param {THREE.Material} material
 * @param {boolean} castsShadow Whenever `mesh` does.
 * @param {Copies} [copies] Those of an InstancedMesh's that it draws, if not all.
 * @returns {THREE.Mesh}
 */
export function followerOf(mesh, geometry, material, castsShadow, copies) {
  const shared = ['receiveShadow', 'frustumCulled', 'renderOrder', 'layers', 'morphTargetInfluences'];
  /** @type {THREE.Mesh} */
  let follower = new THREE.Mesh(geometry, material);
  if (mesh instanceof THREE.SkinnedMesh) {
    follower = new THREE.SkinnedMesh(geometry, material);
    shared.push('skeleton', 'bindMode', 'bindMatrix', 'boundingSphere');
  } else if (mesh instanceof THREE.InstancedMesh) {
    follower = new THREE.InstancedMesh(geometry, material, 1);
    shared.push('instanceMatrix', 'count', 'morphTexture', 'boundingSphere');
  }
  // Writes are ignored, so that a user's `traverse` cannot make an outline cast shadows.
  for (const key of shared) {
    const owner = copies && key in copies ? copies : mesh;
    Object.defineProperty(follower, key, { get: () => Reflect.get(owner, key), set() {} });
  }
  Object.defineProperty(follower, 'castShadow', { get: () => castsShadow && mesh.castShadow, set() {} });
  if (mesh instanceof THREE.SkinnedMesh || mesh instanceof THREE.InstancedMesh) {
    Object.assign(follower, { computeBoundingSphere: () => mesh.computeBoundingSphere() });
  }
  return asHelper(follower);
}
