// The models of Inkfrost's stage, placed, posed and walking. Still copies of one model are drawn as instances.
import * as THREE from 'three';
import { clone } from 'three/addons/utils/SkeletonUtils.js';
import { capScaleOf } from './body.js';

/**
 * @import { GLTF } from 'three/addons/loaders/GLTFLoader.js'
 *
 * @typedef {object} Placement
 * @property {number} model Which of the sample's files.
 * @property {number[]} matrix
 * @property {number[]} slots For each of the model's slots, which of the looks it uses.
 * @property {boolean} outline
 * @property {{animation: string, morphs: Record<string, number>, hidden: string[]}} [pose]
 * @property {{points: number[][], speed: number}} [path] A closed round, from its own place.
 *
 * @typedef {{object: THREE.Object3D, placement: Placement, showAt?: (seconds: number) => void}} Member
 */

/**
 * @param {NonNullable<Placement['path']>} path
 * @param {number} seconds
 */
function placeOnPath({ points, speed }, seconds) {
  const round = new THREE.CurvePath();
  const corners = points.map((point) => new THREE.Vector3().fromArray(point));
  corners.forEach((corner, i) => round.add(new THREE.LineCurve3(corner, corners[(i + 1) % corners.length])));
  const length = round.getLength();
  if (!(length > 0)) return { here: corners[0], turn: 0 };
  // It cuts each corner a little, and so turns smoothly.
  const [behind, here, ahead] = [-1, 0, 1].map((step) => {
    return /** @type {THREE.Vector3} */ (round.getPoint(THREE.MathUtils.euclideanModulo(seconds * speed + step * Math.min(0.6, length / 8), length) / length));
  });
  return { here: here.multiplyScalar(2).add(behind).add(ahead).divideScalar(4), turn: Math.atan2(ahead.x - behind.x, ahead.z - behind.z) };
}

/**
 * @param {GLTF} file
 * @param {Placement} placement
 * @returns {Member}
 */
function actor({ scene, animations }, placement) {
  const { pose, path, matrix } = placement;
  const object = clone(scene);
  const home = new THREE.Matrix4().fromArray(matrix);
  object.applyMatrix4(home);
  object.traverse((node) => {
    node.visible = !pose?.hidden.includes(node.userData.name);
    // A pose may reach past the bounds at rest.
    node.frustumCulled = !(node instanceof THREE.SkinnedMesh);
  });
  const mixer = new THREE.AnimationMixer(object);
  const clip = animations.find(({ name }) => name === pose?.animation);
  if (clip) mixer.clipAction(clip).play();
  /** @param {number} seconds */
  const showAt = (seconds) => {
    if (clip) mixer.setTime(THREE.MathUtils.euclideanModulo(seconds, clip.duration || 1));
    for (const [name, weight] of Object.entries(pose?.morphs ?? {})) {
      object.traverse((node) => {
        if (!(node instanceof THREE.Mesh) || !node.morphTargetInfluences || !Object.hasOwn(node.morphTargetDictionary ?? {}, name)) return;
        node.morphTargetInfluences[Number(node.morphTargetDictionary?.[name])] = weight;
      });
    }
    if (!path) return;
    const { here, turn } = placeOnPath(path, seconds);
    new THREE.Matrix4().makeRotationY(turn).multiply(home).setPosition(here.add(new THREE.Vector3().setFromMatrixPosition(home)))
      .decompose(object.position, object.quaternion, object.scale);
  };
  return { object, placement, showAt };
}

/**
 * @param {GLTF} file
 * @param {Placement[]} placements
 * @returns {Member}
 */
function crowd({ scene }, placements) {
  const object = new THREE.Group();
  const instanceMatrix = new THREE.InstancedBufferAttribute(new Float32Array(placements.flatMap(({ matrix }) => matrix)), 16);
  scene.updateMatrixWorld(true);
  scene.traverse((mesh) => {
    if (!(mesh instanceof THREE.Mesh)) return;
    const geometry = mesh.matrixWorld.equals(new THREE.Matrix4()) ? mesh.geometry : mesh.geometry.clone().applyMatrix4(mesh.matrixWorld);
    object.add(Object.assign(new THREE.InstancedMesh(geometry, mesh.material, placements.length), { instanceMatrix }));
  });
  return { object, placement: placements[0] };
}

/**
 * @param {GLTF[]} files
 * @param {Placement[]} placements
 */
export function castOf(files, placements) {
  /** @type {Map<string, Placement[]>} */
  const groups = new Map();
  const plain = files.map(({ scene }) => {
    scene.updateMatrixWorld(true);
    return scene.getObjectsByProperty('isMesh', true).every((mesh) => !(mesh instanceof THREE.SkinnedMesh) && mesh.matrixWorld.determinant() > 0);
  });
  placements.forEach((placement, index) => {
    const { model, slots, outline, pose, path } = placement;
    const matrix = new THREE.Matrix4().fromArray(placement.matrix);
    const alone = pose || path || !plain[model] || matrix.determinant() < 0;
    const key = JSON.stringify(alone ? index : [model, slots, outline, capScaleOf(matrix)]);
    if (!groups.get(key)?.push(placement)) groups.set(key, [placement]);
  });
  return [...groups.values()].map((group) => (group.length > 1 ? crowd(files[group[0].model], group) : actor(files[group[0].model], group[0])));
}
