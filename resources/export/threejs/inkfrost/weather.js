// Gives the looks in a scene their weather, shelter, footprints and snowfall.
import * as THREE from 'three';
import { reachOf, wornBy } from './assignment.js';
import { makeFlakes } from './flakes.js';
import { isOwnMesh } from './followers.js';
import { Shelter } from './shelter.js';
import { Tracks } from './tracks.js';

/** @import { Uniforms } from './inputs.js' */

const MOST_HEAT_SOURCES = 16;
const LEVEL_SIDE = 1024;
// In metres from the middle of a level's shelter map.
const REACH = 42;

/** Add it to the scene before you apply looks, and call `update` before each frame. */
export class Weather extends THREE.Object3D {
  isInkfrostWeather = true;
  /** Snow is built as caps, measured in metres. Off, it lifts the mesh, as suits one prop. */
  level = true;
  /** Multiplies each look's amount; past 1, its depth too. */
  amount = 1;
  melt = 0;
  /** Where it blows to along X and Z, in metres a second. */
  wind = new THREE.Vector2();
  /** How thickly flakes fall, from 0 to 1. */
  snowfall = 0;
  flakeColor = new THREE.Color();
  /** The length of the longest, in metres. */
  icicles = 0;
  /** Seconds until a footprint has filled in. At 0 there are none. */
  refill = 30;
  /** Each is a position, and in w the radius that it melts. @type {THREE.Vector4[]} */
  heat = [];
  /** The most triangles into which the top of one model's caps is split. */
  budget = 400000;
  /** How far off a look is half hidden by `fogColor`. 0 is no fog. */
  fog = 0;
  fogColor = new THREE.Color();
  /** Beyond it, outlines and hatching thin out. At 0 they never do. */
  lineDistance = 0;
  /** Brushed snow, seen from above with -Z first: red adds, green smooths, and blue clears. @type {THREE.Texture|null} */
  paint = null;
  /** Its middle along X and Z, and its width. */
  paintPlace = new THREE.Vector3(0, 0, 16);
  /** Holds all that needs shelter. If null, it is measured. @type {THREE.Sphere|null} */
  bounds = null;

  /** The disc in X and Z within which snow has all its detail. Until the first update, nothing is in it. */
  near = new THREE.Vector3(1e9, 1e9, 1);
  shelter = new Shelter();
  #tracks = new Tracks();
  #measured = new THREE.Sphere();
  #surveyed = '';
  #sheltered = '';
  #heat = new Float32Array(4 * MOST_HEAT_SOURCES);
  /** @type {Uniforms} */
  uniforms = {
    ...this.shelter.uniforms,
    ...this.#tracks.uniforms,
    u_weather: { value: new THREE.Vector4(1, 0, 0, 0) },
    u_icicles: { value: 0 },
    u_heat: { value: this.#heat },
    u_heat_count: { value: 0 },
    u_fog: { value: new THREE.Vector4() },
    u_line_distance: { value: 0 },
    u_near: { value: this.near },
    u_snow_paint: { value: null },
    u_paint_window: { value: new THREE.Vector4() },
  };
  #flakes = makeFlakes(this);

  constructor() {
    super();
    this.add(this.#flakes.mesh);
  }

  /** A level is always ready for fog, heat, paint and footprints, so that no shader is compiled as they come. */
  get hasAir() {
    return this.level || this.fog > 0 || this.lineDistance > 0;
  }

  get hasMarks() {
    return this.level || this.heat.length > 0 || Boolean(this.paint ?? this.uniforms.u_trails.value);
  }

  /**
   * @param {THREE.WebGLRenderer} renderer
   * @param {THREE.Camera} camera
   * @param {number} [seconds]
   */
  update(renderer, camera, seconds = performance.now() / 1000) {
    const scene = this.parent ?? this;
    const meshes = this.pressFootprints(seconds);
    camera.updateWorldMatrix(true, false);
    /** @param {number} distance */
    const ahead = (distance) => camera.getWorldPosition(new THREE.Vector3()).addScaledVector(camera.getWorldDirection(new THREE.Vector3()), distance);
    const worn = meshes.flatMap(wornBy);
    const toward = worn.find(({ look }) => look.snowfall)?.look.snowfall ?? new THREE.Vector3(0, 1, 0);
    const surveyed = `${meshes.length} ${this.#tracks.movers.size}`;
    if (surveyed !== this.#surveyed && !this.bounds) this.#measured = reachOf(scene);
    this.#surveyed = surveyed;
    const bounds = this.bounds ?? this.#measured;
    const window = this.level ? this.#levelWindow(bounds, toward, ahead(0.45 * REACH)) : {};
    if (!this.level) this.near.set(0, 0, 1e6);
    // In a level, what moves gives no shelter.
    const sheltered = JSON.stringify([surveyed, window, toward, bounds, !this.level && this.#tracks.movers.size > 0 ? seconds : 0]);
    if (sheltered !== this.#sheltered) this.shelter.draw(renderer, scene, bounds, toward, window);
    this.#sheltered = sheltered;
    this.#tracks.draw(renderer, ahead, seconds, this.refill);
    this.#flakes.update(renderer, seconds);
    this.#setUniforms();
    for (const wearing of worn) wearing.follow(this);
    for (const look of new Set(worn.map((wearing) => wearing.look))) look.refresh();
  }

  /**
   * Presses the feet of whatever moves where they are now. `update` calls it; call it yourself to lay tracks in advance.
   * @param {number} seconds
   */
  pressFootprints(seconds) {
    const scene = this.parent ?? this;
    /** @type {THREE.Mesh[]} */
    const meshes = [];
    scene.updateMatrixWorld();
    scene.traverseVisible((object) => {
      if (isOwnMesh(object)) meshes.push(object);
    });
    this.#tracks.follow(meshes, this.refill > 0 ? seconds : undefined);
    return meshes;
  }

  dispose() {
    for (const each of [this.shelter, this.#tracks, this.#flakes.mesh.geometry, this.#flakes.mesh.material]) each.dispose();
  }

  /**
   * @param {THREE.Sphere} bounds
   * @param {THREE.Vector3} toward
   * @param {THREE.Vector3} focus
   */
  #levelWindow(bounds, toward, focus) {
    const whole = { side: LEVEL_SIDE, leftOut: this.#tracks.movers };
    this.near.set(focus.x, focus.z, bounds.radius > REACH ? 0.82 * REACH : 1e6);
    if (bounds.radius <= REACH) return whole;
    // It moves in steps of many whole texels, so that it neither shimmers nor is often redrawn.
    const axes = new THREE.Matrix4().lookAt(toward, new THREE.Vector3(), new THREE.Vector3().setComponent(Math.abs(toward.y) < 0.9 ? 1 : 2, 1));
    const steps = focus.clone().sub(bounds.center).applyMatrix4(axes.clone().transpose()).divideScalar(REACH / 4).round().setZ(0);
    return { ...whole, reach: REACH, centre: steps.multiplyScalar(REACH / 4).applyMatrix4(axes).add(bounds.center) };
  }

  #setUniforms() {
    const { uniforms, paintPlace } = this;
    const { r, g, b } = this.fogColor.clone().convertLinearToSRGB();
    const heat = this.heat.slice(0, MOST_HEAT_SOURCES);
    heat.forEach((source, i) => source.toArray(this.#heat, 4 * i));
    uniforms.u_weather.value.set(this.amount, this.melt, this.wind.x, this.wind.y);
    uniforms.u_fog.value.set(r, g, b, this.fog > 0 ? 1 / this.fog : 0);
    uniforms.u_paint_window.value.set(paintPlace.x, paintPlace.y, 1 / paintPlace.z, 0);
    uniforms.u_icicles.value = this.icicles;
    uniforms.u_heat_count.value = heat.length;
    uniforms.u_line_distance.value = this.lineDistance;
    uniforms.u_snow_paint.value = this.paint;
  }
}
