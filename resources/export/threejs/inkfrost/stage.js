// Inkfrost's stage as a three.js scene.
import * as THREE from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { SunLight } from 'three/addons/lights/SunLight.js';
import { castOf } from './cast.js';
import { asHelper } from './followers.js';
import { Weather } from './weather.js';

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
* @property {string|null} sky Its colour overhead.
 * @property {{place: number[], reach: number}|null} ground The last of the looks is its.
 * @property {boolean} antialias
 * @property {{centre: number[], radius: number}} bounds The models', in the world.
 * @property {import('./cast.js').Placement[]} placements
 * @property {{numbers: Partial<Weather>, wind: number[], heat: number[][], flakeColor: string, paintPlace: number[]}} weather
 *
 * @typedef {{models: string[], paint: string|null, looks: (() => Promise<Look>)[], stage: Stage}} Sample
 */

// In radii of the model.
const SHADOW_REACH = 1.47;
// In metres.
const LEVEL_SHADOW_DISTANCE = 130;

// From the background's colour at the horizon to the sky's overhead, mixed as sRGB numbers.
const SKY = {
  vertexShader: /* glsl */ `varying vec3 ray;
    void main() {
      ray = (inverse(projectionMatrix) * vec4(position.xy, 0.0, 1.0)).xyz * mat3(viewMatrix);
      gl_Position = vec4(position.xy, 1.0, 1.0);
    }`,
  fragmentShader: /* glsl */ `varying vec3 ray;
    uniform vec3 horizon, zenith;
    void main() {
      float height = clamp(normalize(ray).y * 2.0, 0.0, 1.0);
      gl_FragColor = vec4(mix(horizon, zenith, height * (2.0 - height)), 1.0);
    }`,
};

/**
 * @param {StageLight} from
 * @param {number} radius The models'.
 * @param {boolean} level
 */
function makeLight(from, radius, level) {
  const color = new THREE.Color().fromArray(from.color);
  const intensity = from.intensity * Math.PI;
  if (level && from.type === 'directional') {
    const sun = Object.assign(new SunLight(color, intensity), { castShadow: from.shadows });
    sun.position.fromArray(from.position).sub(new THREE.Vector3().fromArray(from.target));
    sun.shadow.mapSize.setScalar(4096);
    sun.shadow.camera.far = Math.min(LEVEL_SHADOW_DISTANCE, 4 * radius);
    return sun;
  }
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
 * @param {string} horizon
 * @param {string} zenith
 */
function makeSky(horizon, zenith) {
  const numbers = (/** @type {string} */ color) => ({ value: new THREE.Color(color).convertLinearToSRGB() });
  const material = new THREE.ShaderMaterial({ ...SKY, uniforms: { horizon: numbers(horizon), zenith: numbers(zenith) }, depthWrite: false, depthTest: false });
  return asHelper(Object.assign(new THREE.Mesh(new THREE.PlaneGeometry(2, 2), material), { frustumCulled: false, renderOrder: -1 }));
}

/** @param {Sample} sample */
async function makeWeather({ paint, stage: { weather: given, bounds, background } }) {
  const weather = Object.assign(new Weather(), given.numbers);
  weather.wind.fromArray(given.wind);
  weather.heat = given.heat.map((source) => new THREE.Vector4().fromArray(source));
  weather.flakeColor.set(given.flakeColor);
  weather.fogColor.set(background.color);
  weather.bounds = new THREE.Sphere(new THREE.Vector3().fromArray(bounds.centre), bounds.radius);
  weather.paintPlace.fromArray(given.paintPlace);
  if (paint) weather.paint = Object.assign(await new THREE.TextureLoader().loadAsync(paint), { flipY: false });
  return weather;
}

/**
 * Makes the scene, and sets the renderer's shadows and background.
 * @param {Sample} sample
 * @param {THREE.WebGLRenderer} renderer
 */
export async function buildSample(sample, renderer) {
  const { stage } = sample;
  const [files, looks, weather] = await Promise.all([
    Promise.all(sample.models.map((file) => new GLTFLoader().loadAsync(file))),
    Promise.all(sample.looks.map((make) => make())),
    makeWeather(sample),
  ]);
  const { radius } = stage.bounds;
  const cast = castOf(files, stage.placements);
  const model = cast.length === 1 ? cast[0].object : new THREE.Group().add(...cast.map(({ object }) => object));
  model.traverse((object) => (object.castShadow = object.receiveShadow = true));
  const scene = new THREE.Scene().add(weather, model, new THREE.AmbientLight(stage.ambient, Math.PI));
  for (const light of stage.lights) scene.add(makeLight(light, radius, weather.level));
  if (stage.sky) scene.add(makeSky(stage.background.color, stage.sky));
  for (const look of looks) Object.assign(look, { editorFalloff: true, antialias: stage.antialias });
  for (const { object, placement: { slots, outline } } of cast) {
    for (const index of new Set(slots)) looks[index].applyTo(object, { slot: (own) => slots[own.userData.slot] === index, uvOrigin: 'top', outline });
  }
  if (stage.ground) {
    const ground = new THREE.Mesh(new THREE.PlaneGeometry(2 * stage.ground.reach, 2 * stage.ground.reach).rotateX(-Math.PI / 2));
    ground.position.fromArray(stage.ground.place);
    scene.add(Object.assign(ground, { receiveShadow: true, renderOrder: -1 }));
    looks.pop()?.applyTo(ground);
  }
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
      : { aspect, near: Math.max(camera.near, Math.min(camera.far / 1000, 0.2)) });
    camera.updateProjectionMatrix();
  };
  /**
   * Poses and places the models.
   * @param {number} seconds
   */
  const showAt = (seconds) => cast.forEach((member) => member.showAt?.(seconds));
  showAt(0);
  weather.update(renderer, camera, 0);
  return { scene, model, looks, camera, fitCamera, weather, showAt };
}
