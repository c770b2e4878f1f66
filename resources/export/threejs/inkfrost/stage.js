// Inkfrost's stage as a three.js scene.
import * as THREE from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

/**
 * @import { Look } from './look.js'
 *
 * @typedef {object} StageLight
 * @property {'directional'|'point'|'spot'} type
 * @property {number[]} color Linear.
 * @property {number} intensity
 * @property {boolean} shadows
 * @property {number[]} position
 * @property {number[]} target
 * @property {number} range
 * @property {number} angle Radians from a spot's axis.
 * @property {number} softness
 *
 * @typedef {object} Stage
 * @property {{position: number[], target: number[], up: number[], fov: number, orthoHeight: number|null}} camera
 * @property {StageLight[]} lights
 * @property {string} ambient
 * @property {{color: string, alpha: number}} background
 * @property {string|null} ground Its colour.
 * @property {boolean} antialias
 * @property {number[]} matrix The model's.
 * @property {{centre: number[], radius: number}} bounds The model's, in the world.
 * @property {number[]} slots For each of the model's slots, which of the looks it uses.
 *
 * @typedef {{model: string, looks: (() => Promise<Look>)[], stage: Stage}} Sample
 */

// In radii of the model.
const SHADOW_REACH = 1.47;
const GROUND_RADIUS = 3;

/**
 * @param {StageLight} from
 * @param {number} radius The model's.
 */
function makeLight(from, radius) {
  const color = new THREE.Color().fromArray(from.color);
  const intensity = from.intensity * Math.PI;
  let light;
  if (from.type === 'directional') {
    light = new THREE.DirectionalLight(color, intensity);
    const reach = radius * SHADOW_REACH;
    Object.assign(light.shadow.camera, { left: -reach, right: reach, bottom: -reach, top: reach, near: -reach, far: 8 * reach });
  } else {
    light = from.type === 'point' ? new THREE.PointLight(color, intensity, from.range, 1)
      : new THREE.SpotLight(color, intensity, from.range, from.angle, from.softness, 1);
    light.shadow.camera.near = from.range / 200;
  }
  light.position.fromArray(from.position);
  if ('target' in light) light.target.position.fromArray(from.target);
  if ('target' in light) light.target.updateMatrixWorld();
  light.castShadow = from.shadows;
  light.shadow.mapSize.setScalar(from.type === 'point' ? 1024 : 2048);
  return light;
}

/**
 * A disc under the model that fades into the background.
 * @param {string} color
 * @param {Stage['bounds']} bounds
 * @param {THREE.Object3D} model
 */
function makeGround(color, { centre, radius }, model) {
  const geometry = new THREE.RingGeometry(0, 1, 64, 24).rotateX(-Math.PI / 2);
  const { position } = geometry.attributes;
  const colors = Array.from({ length: position.count }, (_, i) => {
    return [1, 1, 1, 1 - THREE.MathUtils.smoothstep(Math.hypot(position.getX(i), position.getZ(i)), 0.1, 1)];
  });
  geometry.setAttribute('color', new THREE.Float32BufferAttribute(colors.flat(), 4));
  const material = new THREE.MeshLambertMaterial({ color, vertexColors: true, transparent: true, depthWrite: false });
  const ground = new THREE.Mesh(geometry, material);
  ground.position.set(centre[0], new THREE.Box3().setFromObject(model, true).min.y - radius * 0.004, centre[2]);
  ground.scale.setScalar(radius * GROUND_RADIUS);
  ground.receiveShadow = true;
  ground.renderOrder = -1;
  return ground;
}

/**
 * Makes the scene, and sets the renderer's shadows and background.
 * @param {Sample} sample
 * @param {THREE.WebGLRenderer} renderer
 */
export async function buildSample({ model: file, looks: makers, stage }, renderer) {
  const [{ scene: model }, ...looks] = await Promise.all([new GLTFLoader().loadAsync(file), ...makers.map((make) => make())]);
  model.applyMatrix4(new THREE.Matrix4().fromArray(stage.matrix));
  model.traverse((object) => (object.castShadow = object.receiveShadow = true));

  const { radius } = stage.bounds;
  const scene = new THREE.Scene().add(model, new THREE.AmbientLight(stage.ambient, Math.PI));
  for (const light of stage.lights) scene.add(makeLight(light, radius));
  if (stage.ground) scene.add(makeGround(stage.ground, stage.bounds, model));
  looks.forEach((look, index) => {
    look.editorFalloff = true;
    look.antialias = stage.antialias;
    look.applyTo(model, { slot: (own) => stage.slots[own.userData.slot] === index, uvOrigin: 'top' });
  });
  for (const look of looks) look.updateShelter(renderer, model);
  renderer.shadowMap.enabled = true;
  renderer.setClearColor(stage.background.color, stage.background.alpha);

  const { position, target, up, fov, orthoHeight } = stage.camera;
  const camera = orthoHeight ? new THREE.OrthographicCamera() : new THREE.PerspectiveCamera(fov);
  camera.position.fromArray(position);
  camera.up.fromArray(up);
  camera.lookAt(new THREE.Vector3().fromArray(target));
  /**
   * Call it before drawing, once the camera has moved or the canvas has changed its shape.
   * @param {number} aspect
   */
  const fitCamera = (aspect) => {
    const distance = camera.position.distanceTo(new THREE.Vector3().fromArray(stage.bounds.centre));
    camera.far = distance + 4 * radius;
    camera.near = distance - 4 * radius;
    const half = (orthoHeight ?? 0) / 2;
    Object.assign(camera, orthoHeight ? { left: -half * aspect, right: half * aspect, bottom: -half, top: half }
      : { aspect, near: Math.max(camera.near, camera.far / 1000) });
    camera.updateProjectionMatrix();
  };
  return { scene, model, looks, camera, fitCamera };
}
