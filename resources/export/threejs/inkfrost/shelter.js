// A depth map along the snow's fall, from which the shaders tell what lies under a roof.
import * as THREE from 'three';
import { followerOf, isOwnMesh } from './followers.js';

/** @typedef {{centre: THREE.Vector3, reach: number, side: number, leftOut: Set<THREE.Object3D>}} MapWindow */

// Coarse on purpose: its filtering is what softens the edge of sheltered ground.
const PROP_SIDE = 384;

/** @param {THREE.Mesh} mesh */
function boxOf(mesh) {
  const owner = mesh instanceof THREE.SkinnedMesh || mesh instanceof THREE.InstancedMesh ? mesh : mesh.geometry;
  if (!owner.boundingBox) owner.computeBoundingBox();
  return new THREE.Box3().copy(owner.boundingBox ?? new THREE.Box3()).applyMatrix4(mesh.matrixWorld);
}

export class Shelter {
  uniforms = {
    u_shelter_map: { value: /** @type {THREE.Texture|null} */ (null) },
    u_shelter_matrix: { value: new THREE.Matrix4() },
    u_shelter_fall: { value: new THREE.Vector4() },
  };
  #depths = new THREE.DepthTexture(PROP_SIDE, PROP_SIDE, THREE.FloatType);
  #target = new THREE.WebGLRenderTarget(PROP_SIDE, PROP_SIDE, { depthTexture: this.#depths });
  #material = new THREE.MeshBasicMaterial({ side: THREE.DoubleSide, colorWrite: false });

  get isDrawn() {
    return this.uniforms.u_shelter_map.value !== null;
  }

  /**
   * @param {THREE.WebGLRenderer} renderer
   * @param {THREE.Object3D} root Its visible meshes give shelter, but for those seen from inside, such as a sky.
   * @param {THREE.Sphere} covered What the map is to cover.
   * @param {THREE.Vector3} direction Toward where the snow comes from.
   * @param {Partial<MapWindow>} [window] For a level: the part of it to cover, and what gives no shelter.
   */
  draw(renderer, root, covered, direction, { centre = covered.center, reach = covered.radius * 1.05, side = PROP_SIDE, leftOut } = {}) {
    if (covered.radius <= 0) return;
    const toward = direction.length() > 1e-6 ? direction.clone().normalize() : new THREE.Vector3(0, 1, 0);
    const box = new THREE.Box3();
    root.traverseVisible((mesh) => {
      if (isOwnMesh(mesh)) box.union(boxOf(mesh));
    });
    const all = box.getBoundingSphere(new THREE.Sphere());
    const depth = covered.radius * 1.05;
    const height = Math.max(depth, all.center.distanceTo(covered.center) + all.radius);
    const camera = new THREE.OrthographicCamera(-reach, reach, reach, -reach, -height, depth);
    this.#target.setSize(side, side);
    camera.up.fromArray(Math.abs(toward.y) < 0.9 ? [0, 1, 0] : [0, 0, 1]);
    camera.position.copy(centre);
    camera.lookAt(centre.clone().sub(toward));
    camera.updateMatrixWorld();

    const reversed = renderer.state.buffers.depth.getReversed();
    const toMap = new THREE.Matrix4().makeScale(0.5, 0.5, reversed ? -0.5 : 0.5).setPosition(0.5, 0.5, 0.5);
    this.uniforms.u_shelter_matrix.value.copy(toMap).multiply(camera.projectionMatrix).multiply(camera.matrixWorldInverse);
    this.uniforms.u_shelter_fall.value.set(toward.x, toward.y, toward.z, (2 * reach) / side);
    this.uniforms.u_shelter_map.value = this.#depths;
    this.#depths.compareFunction = reversed ? THREE.GreaterEqualCompare : THREE.LessEqualCompare;
    this.#depths.minFilter = this.#depths.magFilter = THREE.LinearFilter;

    const scene = new THREE.Scene();
    root.traverseVisible((mesh) => {
      if (!isOwnMesh(mesh) || leftOut?.has(mesh) || [mesh.material].flat().every((material) => material.side === THREE.BackSide)) return;
      const atRest = followerOf(mesh, mesh.geometry, this.#material, false);
      atRest.matrixAutoUpdate = false;
      atRest.matrix.copy(mesh.matrixWorld);
      scene.add(atRest);
    });
    const before = renderer.getRenderTarget();
    renderer.setRenderTarget(this.#target);
    renderer.clearDepth();
    renderer.render(scene, camera);
    renderer.setRenderTarget(before);
  }

  dispose() {
    this.#target.dispose();
    this.#material.dispose();
  }
}
