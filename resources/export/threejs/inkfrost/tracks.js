// Footprints: where the things that move have touched the ground lately, drawn on a map that looks down.
import * as THREE from 'three';
import { modelOf } from './body.js';
import { Soles } from './soles.js';

const SIDE = 1024;
// In metres.
const REACH = 24;
const CELL = 0.05;
const MOST_PRINTS = 20000;
const STEP_SECONDS = 0.049;

const VERTEX = /* glsl */ `
attribute vec4 print;
uniform vec4 u_trail_window;
uniform vec2 u_focus, u_times;
varying vec2 within, value;

void main() {
    float near = 1.0 - smoothstep(0.7, 1.0, distance(print.xz, u_focus) / ${REACH}.0);
    value = vec2(near * smoothstep(0.0, 0.7, 1.0 - (u_times.x - print.w) / u_times.y), print.y - u_trail_window.w);
    within = position.xy;
    gl_Position = vec4((print.xz + within * (value.x > 0.0 ? 0.17 : 0.0) - u_trail_window.xy) * u_trail_window.z * 2.0, 0.0, 1.0);
}`;

const FRAGMENT = /* glsl */ `
varying vec2 within, value;
@PRINT@
void main() {
    gl_FragColor = vec4(value.x * print_marks(length(within)), value.y, 1.0) * step(length(within), 1.0);
}`;

export class Tracks {
  uniforms = { u_trails: { value: /** @type {THREE.Texture|null} */ (null) }, u_trail_window: { value: new THREE.Vector4() } };
  /** The meshes of all that has moved. @type {Set<THREE.Object3D>} */
  movers = new Set();
  /** @type {WeakMap<THREE.Object3D, THREE.Matrix4>} */
  #places = new WeakMap();
  /** By model. @type {Map<THREE.Object3D, Soles>} */
  #soles = new Map();
  /** Each cell's place among the prints, the oldest first. @type {Map<string, number>} */
  #slots = new Map();
  #prints = new THREE.InstancedBufferAttribute(new Float32Array(4 * MOST_PRINTS), 4);
  #touched = new THREE.Box3();
  #pressed = -Infinity;
  #target = new THREE.WebGLRenderTarget(SIDE, SIDE, { type: THREE.HalfFloatType, depthBuffer: false });
  #stamps = new THREE.Mesh(new THREE.InstancedBufferGeometry(), new THREE.ShaderMaterial({
    vertexShader: VERTEX,
    fragmentShader: FRAGMENT,
    uniforms: { u_trail_window: this.uniforms.u_trail_window, u_focus: { value: new THREE.Vector2() }, u_times: { value: new THREE.Vector2() } },
    blending: THREE.CustomBlending,
    blendEquation: THREE.MaxEquation,
  }));

  constructor() {
    const { index, attributes } = new THREE.PlaneGeometry(2, 2);
    this.#stamps.geometry.setIndex(index).setAttribute('position', attributes.position).setAttribute('print', this.#prints);
    this.#stamps.frustumCulled = false;
  }

  /**
   * @param {THREE.Mesh[]} meshes
   * @param {number} [seconds] Without it, it only notes what moves.
   */
  follow(meshes, seconds) {
    for (const mesh of meshes) {
      const place = this.#places.get(mesh);
      if (!place) this.#places.set(mesh, mesh.matrixWorld.clone());
      if (this.movers.has(mesh) || (place?.equals(mesh.matrixWorld) !== false && !(mesh instanceof THREE.SkinnedMesh))) continue;
      const model = modelOf(mesh);
      const members = meshes.filter((other) => modelOf(other) === model);
      for (const member of members) this.movers.add(member);
      this.#soles.set(model, new Soles(model, members));
    }
    if (seconds === undefined || Math.abs(seconds - this.#pressed) < STEP_SECONDS) return;
    this.#pressed = seconds;
    const shown = new Set(/** @type {THREE.Object3D[]} */ (meshes));
    for (const [model, soles] of this.#soles) {
      if (soles.meshes.some((mesh) => shown.has(mesh))) {
        for (const place of soles.touching(CELL)) this.#add(place, seconds);
      } else {
        this.#soles.delete(model);
        for (const mesh of soles.meshes) this.movers.delete(mesh);
      }
    }
  }

  /**
   * @param {THREE.WebGLRenderer} renderer
   * @param {(distance: number) => THREE.Vector3} ahead Of the camera.
   * @param {number} seconds
   * @param {number} refill
   */
  draw(renderer, ahead, seconds, refill) {
    this.uniforms.u_trails.value = this.#slots.size > 0 && refill > 0 ? this.#target.texture : null;
    if (!this.uniforms.u_trails.value) return;
    const focus = ahead(0.6 * REACH);
    const shown = new THREE.Box3().setFromCenterAndSize(focus, new THREE.Vector3(2 * REACH, 1e6, 2 * REACH)).intersect(this.#touched);
    const size = shown.getSize(new THREE.Vector3());
    // Its texels keep their places as it grows or moves, until they double in size.
    const width = THREE.MathUtils.ceilPowerOfTwo(Math.max(size.x, size.z, 12) * 1.15);
    const middle = shown.getCenter(new THREE.Vector3()).multiplyScalar(16 / width).round().multiplyScalar(width / 16);
    this.uniforms.u_trail_window.value.set(middle.x, middle.z, 1 / width, this.#touched.min.y);
    const { geometry, material: { uniforms } } = this.#stamps;
    uniforms.u_focus.value.set(focus.x, focus.z);
    uniforms.u_times.value.set(seconds, refill);
    geometry.instanceCount = this.#slots.size;
    const [target, color, alpha] = [renderer.getRenderTarget(), renderer.getClearColor(new THREE.Color()), renderer.getClearAlpha()];
    renderer.setRenderTarget(this.#target);
    renderer.setClearColor(0, 0);
    renderer.clear();
    renderer.render(this.#stamps, new THREE.OrthographicCamera());
    renderer.setRenderTarget(target);
    renderer.setClearColor(color, alpha);
  }

  dispose() {
    for (const each of [this.#target, this.#stamps.geometry, this.#stamps.material]) each.dispose();
  }

  /**
   * @param {THREE.Vector3} place
   * @param {number} seconds
   */
  #add(place, seconds) {
    const cell = `${Math.floor(place.x / CELL)} ${Math.floor(place.y)} ${Math.floor(place.z / CELL)}`;
    const given = this.#slots.has(cell) || this.#slots.size < MOST_PRINTS ? cell : (this.#slots.keys().next().value ?? cell);
    const slot = this.#slots.get(given) ?? this.#slots.size;
    this.#slots.delete(given);
    this.#slots.set(cell, slot);
    this.#prints.setXYZW(slot, place.x, place.y, place.z, seconds).needsUpdate = true;
    this.#touched.expandByPoint(place.clone().subScalar(0.2)).expandByPoint(place.clone().addScalar(0.2));
  }
}
