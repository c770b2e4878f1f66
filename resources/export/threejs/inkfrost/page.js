// The sample page: the stage, an orbiting camera, and a panel of the exposed parameters.
import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { GUI } from 'three/addons/libs/lil-gui.module.min.js';
import { buildSample } from './stage.js';

/**
 * Names are an artist's text, so they are set as text and never as HTML.
 * @param {GUI} panel
 * @param {import('./look.js').Look} look
*/
function addControls(panel, look) {
  const folder = panel.addFolder('');
  folder.$title.textContent = look.name;
  for (const { parameter: name = '', type, range = [], options = [], help = '' } of look.inputs) {
    const held = { value: look.parameters[name] };
    if (type === 'color') held.value = `#${held.value.getHexString()}`;
    const axes = { vector: ['x', 'y', 'z'], uv: ['x', 'y'] }[String(type)] ?? [];
    /** @type {{$name: HTMLElement, domElement: HTMLElement, onChange: (call: () => void) => unknown}[]} */
    const rows = axes.map((axis) => folder.add(held.value, axis).step(0.01));
    if (type === 'number') rows.push(folder.add(held, 'value', range[0], range[1]));
    if (type === 'color') rows.push(folder.addColor(held, 'value'));
    if (type === 'toggle') rows.push(folder.add(held, 'value'));
    if (type === 'choice') rows.push(folder.add(held, 'value', options));
    rows.forEach((row, i) => {
      row.$name.textContent = `${name} ${axes[i] ?? ''}`;
      row.domElement.title = help;
      if (axes.length === 0) row.onChange(() => (look.parameters[name] = held.value));
    });
  }
}

/**
 * @param {import('./stage.js').Sample} sample
 * @param {HTMLElement} container
 */
export async function showSample(sample, container) {
  const renderer = new THREE.WebGLRenderer({ antialias: sample.stage.antialias, alpha: true });
  const { scene, looks, camera, fitCamera, weather, showAt } = await buildSample(sample, renderer);
  container.replaceChildren(renderer.domElement);

  const controls = new OrbitControls(camera, renderer.domElement);
  controls.target.fromArray(sample.stage.camera.target);
  controls.update();
  const panel = new GUI({ title: 'Parameters' });
  for (const look of looks) addControls(panel, look);
  if (looks.some((look) => look.settings.caps)) {
    const folder = panel.addFolder('Weather');
    for (const [name, most] of /** @type {const} */ ([['amount', 3], ['melt', 1], ['snowfall', 1]])) folder.add(weather, name, 0, most);
  }

  const size = new THREE.Vector2();
  renderer.setAnimationLoop((milliseconds) => {
    const { clientWidth: width, clientHeight: height } = container;
    // Resizing clears the canvas, so it is done just before drawing.
    if (renderer.getPixelRatio() !== devicePixelRatio) renderer.setPixelRatio(devicePixelRatio);
    if (renderer.getSize(size).x !== width || size.y !== height) renderer.setSize(width, height);
    fitCamera(width / height);
    showAt(milliseconds / 1000);
    weather.update(renderer, camera, milliseconds / 1000);
    renderer.render(scene, camera);
  });
}
