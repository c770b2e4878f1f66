// Draws exported samples with three.js, for ThreeJsTest.
import * as THREE from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

const PRINT_STEP = 0.05;

// Each is something that a game does with a look, and that the viewport can show in another way.
const CHANGES = {
  set({ looks: [look] }, parameters) {
    for (const [name, value] of Object.entries(parameters)) look.parameters[name] = value;
  },
  // The bone, the instance or the morph target moves the model up by `lift`, in the model's own units.
  async rebuild({ model, looks: [look] }, { as, lift }, folder) {
    const { removeLooks } = await import(`${folder}/inkfrost/look.js`);
    removeLooks(model);
    for (const old of model.getObjectsByProperty('isMesh', true)) {
      const { geometry, material } = old;
      const each = (values) => new THREE.Float32BufferAttribute(Array(geometry.attributes.position.count).fill(values).flat(), values.length);
      let mesh;
      if (as === 'skinned') {
        mesh = new THREE.SkinnedMesh(geometry.setAttribute('skinIndex', each([0, 0, 0, 0])).setAttribute('skinWeight', each([1, 0, 0, 0])), material);
        const bone = new THREE.Bone();
        old.parent.add(mesh.add(bone)).updateWorldMatrix(true, true);
        mesh.bind(new THREE.Skeleton([bone]));
        bone.position.y = lift;
      } else if (as === 'instanced') {
        mesh = new THREE.InstancedMesh(geometry, material, 1);
        mesh.setMatrixAt(0, new THREE.Matrix4().makeTranslation(0, lift, 0));
      } else {
        Object.assign(geometry, { morphAttributes: { position: [each([0, 2 * lift, 0])] }, morphTargetsRelative: true });
        mesh = new THREE.Mesh(geometry, material);
        mesh.morphTargetInfluences[0] = 0.5;
      }
      old.parent.add(mesh).remove(old);
    }
    look.applyTo(model, { uvOrigin: 'top' });
  },
  // As a game written for release 1 does: the file as it is, placed, and sheltered by the look before its first frame.
  async own(built, { scale }, folder, renderer) {
    const { scene, model, weather, looks: [look] } = built;
    const { scene: own } = await new GLTFLoader().loadAsync(`${folder}/own.glb`);
    own.applyMatrix4(model.matrix);
    own.scale.multiplyScalar(scale);
    own.traverse((object) => (object.castShadow = object.receiveShadow = true));
    scene.remove(model, weather).add(own);
    look.applyTo(own, { uvOrigin: 'top' });
    own.scale.divideScalar(scale);
    look.updateShelter(renderer, scene);
  },
};

async function draw(renderer, folder, { size: [width, height], time, changes }) {
  const { buildSample } = await import(`${folder}/inkfrost/stage.js`);
  const { sample } = await import(`${folder}/sample.stage.js`);
  const built = await buildSample(sample, renderer);
  for (const [name, argument] of Object.entries(changes ?? {})) await CHANGES[name](built, argument, folder, renderer);
  for (const look of built.looks) look.time = time;
  built.fitCamera(width / height);
  renderer.setSize(width, height);
  const walks = sample.stage.placements.some(({ path }) => path);
  for (let step = walks ? Math.floor(built.weather.refill / PRINT_STEP) : 0; step > 0; step--) {
    built.showAt(time - step * PRINT_STEP);
    built.weather.pressFootprints(time - step * PRINT_STEP);
  }
  built.showAt(time);
  if (built.weather.parent) built.weather.update(renderer, built.camera, time);
  renderer.render(built.scene, built.camera);
  return { picture: renderer.domElement.toDataURL(), parameters: Object.keys(built.looks[0].parameters) };
}

// Opens the sample's own page, as its user would.
async function visit(folder, { size: [width, height] }) {
  const frame = Object.assign(document.createElement('iframe'), { src: `${folder}/index.html`, width, height });
  await new Promise((resolve) => document.body.append(Object.assign(frame, { onload: resolve })));
  const page = frame.contentWindow;
  page.console.error = console.error;
  let failure;
  page.onerror = (message) => (failure = message);
  const nextFrame = () => new Promise((resolve) => page.requestAnimationFrame(resolve));
  while (page.document.querySelector('canvas')?.width !== width && !failure) await nextFrame();
  if (failure) throw new Error(failure);
  // Asked for between frames, this comes after the page's own drawing, while the canvas still holds it.
  await new Promise((resolve) => setTimeout(resolve));
  const picture = await new Promise((resolve) => page.requestAnimationFrame(() => resolve(page.document.querySelector('canvas').toDataURL())));
  const shown = { picture, title: page.document.title, text: page.document.body.textContent, images: page.document.images.length };
  frame.remove();
  return shown;
}

export default async function (jobs) {
  const renderers = {};
  const results = {};
  for (const [name, job] of Object.entries(jobs)) {
    const folder = `/${job.folder}`;
    const renderer = (renderers[Boolean(job.antialias)] ??= new THREE.WebGLRenderer({ alpha: true, antialias: Boolean(job.antialias) }));
    results[name] = await (job.visit ? visit(folder, job) : draw(renderer, folder, job));
  }
  return results;
}
