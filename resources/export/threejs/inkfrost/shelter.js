// A depth map along the snow's fall, from which the shaders tell what lies under a roof.
import * as THREE from 'three';
import { followerOf, isOwnMesh } from './followers.js';

// Coarse on purpose: its filtering is what softens the edge of sheltered ground.
const SIDE = 384;

export class Shelter {
  uniforms = {
    u_shelter_map: { value: /** @type {THREE.Texture|null} */ (null) },
    u_shelter_matrix: { value: new THREE.Matrix4() },
    u_shelter_fall: { value: new THREE.Vector4() },
  };
  #depths = new THREE.DepthTexture(SIDE, SIDE, THREE.FloatType);
  #target = new THREE.WebGLRenderTarget(SIDE, SIDE, { depthTexture: this.#depths });
  #material = new THREE.MeshBasicMaterial({ side: THREE.DoubleSide, colorWrite: false });

  get isDrawn() {
    return this.uniforms.u_shelter_map.value !== null;
  }

  /**
   * @param {THREE.WebGLRenderer} renderer
   * @param {THREE.Object3D} root Its visible meshes give shelter, but for those seen from inside, such as a sky.
   * @param {THREE.Sphere} covered What the map is to cover.
   * @param {THREE.Vector3} direction Toward where the snow comes from.
   */
  draw(renderer, root, covered, direction) {
    if (covered.radius <= 0) return;
    const toward = direction.length() > 1e-6 ? direction.clone().normalize() : new THREE.Vector3(0, 1, 0);
    const all = new THREE.Box3().setFromObject(root).getBoundingSphere(new THREE.Sphere());
    const reach = covered.radius * 1.05;
    const height = Math.max(reach, all.center.distanceTo(covered.center) + all.radius);
    const camera = new THREE.OrthographicCamera(-reach, reach, reach, -reach, -height, reach);
    camera.up.fromArray(Math.abs(toward.y) < 0.9 ? [0, 1, 0] : [0, 0, 1]);
    camera.position.copy(covered.center);
    camera.lookAt(covered.center.clone().sub(toward));
    camera.updateMatrixWorld();

    const reversed = renderer.state.buffers.depth.getReversed();
    const toMap = new THREE.Matrix4().makeScale(0.5, 0.5, reversed ? -0.5 : 0.5).setPosition(0.5, 0.5, 0.5);
    this.uniforms.u_shelter_matrix.value.copy(toMap).multiply(camera.projectionMatrix).multiply(camera.matrixWorldInverse);
    this.uniforms.u_shelter_fall.value.set(toward.x, toward.y, toward.z, (2 * reach) / SIDE);
    this.uniforms.u_shelter_map.value = this.#depths;
    this.#depths.compareFunction = reversed ? THREE.GreaterEqualCompare : THREE.LessEqualCompare;
    this.#depths.minFilter = this.#depths.magFilter = THREE.LinearFilter;

    const scene = new THREE.Scene();
    root.traverseVisible((mesh) => {
      if (!isOwnMesh(mesh) || [mesh.material].flat().every((material) => material.side === THREE.BackSide)) return;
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
