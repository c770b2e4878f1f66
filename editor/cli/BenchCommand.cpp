#include <QElapsedTimer>
#include <QTemporaryDir>

#include "editor/cli/Commands.h"
#include "editor/cli/MaterialOptions.h"
#include "editor/cli/SceneOptions.h"
#include "editor/cli/Studio.h"
#include "editor/io/Presets.h"
#include "renderer/gl/OffscreenTarget.h"
#include "renderer/mask/MaskStroke.h"
#include "renderer/material/Edits.h"
#include "renderer/material/MaskFitter.h"
#include "renderer/material/Masks.h"
#include "renderer/support/Json.h"

namespace inkfrost {
namespace {

constexpr int kBenchLoads = 3, kBenchRewirings = 7;

template <typename Work>
double millisecondsOf(Work work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Null if nothing was timed.
Json medianOf(std::vector<double> times) {
    if (times.empty()) return nullptr;
    std::ranges::sort(times);
    return std::round(times[times.size() / 2] * 100) / 100;
}

void editRamps(Material& material, int step) {
    for (auto& [name, ramp] : material.ramps) {
        std::vector<RampStop>& stops = ramp.rows.at(0).stops;
        if (stops.empty()) stops.emplace_back();
        // No two steps give the same ramp, so each is baked and uploaded.
        stops[0].color = {static_cast<std::uint8_t>(step), static_cast<std::uint8_t>(step >> 8), 1};
    }
}

Parameter* firstSlider(Material& material) {
    const auto found = std::ranges::find(material.parameters, ValueType::Number, &Parameter::type);
    return found == material.parameters.end() ? nullptr : &*found;
}

/// Each step has another blend mode, so that no cache, ours or the driver's, holds its shader.
void wireInAMix(Material& material, int step) {
    const std::string output = outputNode(material)->id, mix = addNode(material, "mix", {0, 0});
    setInput(material, {mix, "mode"}, inputDefinition(material, {mix, "mode"})->options.at(step).name);
    if (const Link* source = linkInto(*material.node(output), "color"))
        connectPorts(material, Link(*source), {mix, "base"});
    connectPorts(material, {mix, "color"}, {output, "color"});
}

/// Draws whole frames as the viewport does, and waits for each to be finished.
class FrameTimer {
public:
    explicit FrameTimer(const SceneRequest& request) : scene(request.scene), request_(request), target_(request.size) {
        studio_.readTextures(request.scene);
    }

    /// From the start of an edit of `material` to the end of the frame that shows it.
    double time(Material& material, const std::function<void()>& edit = {}) {
        return millisecondsOf([&] {
            if (edit) edit();
            Scene shown = scene;
            const auto edited = std::make_shared<const Material>(material);
            for (SceneObject& object : shown.objects) std::ranges::replace(object.materials, request_.material, edited);
            studio_.renderer().present(shown, request_.size);
            finishDrawing();
        });
    }
    Renderer::Statistics statistics() { return studio_.renderer().statistics(); }

    Scene scene;

private:
    const SceneRequest& request_;
    Studio studio_;
    OffscreenTarget target_;
};

void timeLoading(const std::string& source, Json& report) {
    std::vector<double> first, again;
    for (int run = 0; run < kBenchLoads; ++run) {
        first.push_back(millisecondsOf([&] { loadModelAfresh(source); }));
        again.push_back(millisecondsOf([&] { loadModel(source); }));
    }
    report["load_ms"] = medianOf(first);
    report["reload_ms"] = medianOf(again);
}

void timeEdits(FrameTimer& timer, Material material, int frames, Json& report) {
    const Renderer::Statistics before = timer.statistics();
    std::vector<double> plain, ramp, slider;
    // In turn, so that a change in the computer's load falls on all three alike.
    for (int step = 0; step < frames; ++step) {
        plain.push_back(timer.time(material));
        if (!material.ramps.empty()) ramp.push_back(timer.time(material, [&] { editRamps(material, step); }));
        if (Parameter* number = firstSlider(material))
            slider.push_back(
                timer.time(material, [&] { std::get<float>(number->value) += step % 2 == 0 ? 0.01F : -0.01F; }));
    }
    report["frame_ms"] = medianOf(plain);
    report["ramp_edit_ms"] = medianOf(ramp);
    report["slider_edit_ms"] = medianOf(slider);
    report["edit_compiles"] = timer.statistics().programsCompiled - before.programsCompiled;
    report["edit_mesh_uploads"] = timer.statistics().meshUploads - before.meshUploads;
}

/// Both draw their shadows anew on every frame.
void timeAnimation(FrameTimer& timer, Material material, int frames, Json& report) {
    const Scene given = timer.scene;
    Scene still = given, moving = given;
    still.objects[0].pose.animation.clear();
    std::vector<double> lit, animated;
    for (int step = 0; step <= frames && !given.stage.lights.empty(); ++step) {
        still.stage.lights[0].towardLight.x += step % 2 == 0 ? 0.01F : -0.01F;
        moving.time += 1 / 30.F;
        for (const auto& [scene, times] : {std::pair(&still, &lit), {&moving, &animated}}) {
            timer.scene = *scene;
            times->push_back(timer.time(material));
        }
    }
    timer.scene = given;
    report["moving_light_ms"] = medianOf(lit);
    report["animated_ms"] = medianOf(animated);
}

/// A dab of a brush a twentieth of the model across, on a 4K mask that tints the look.
void timeMaskStroke(FrameTimer& timer, Material material, int frames, Json& report) {
    constexpr int kSide = 4096;
    const MaskFitter::LaidOut laidOut = MaskFitter().laidOut(timer.scene.objects[0].mesh);
    const Scene given = timer.scene;
    const Mesh& mesh = *(timer.scene.objects[0].mesh = laidOut.mesh);
    wireInAMix(material, 0);
    const std::string mix = material.nodes.back().id, node = addNode(material, "painted_mask", {0, 0});
    connectPorts(material, {node, "mask"}, {mix, "amount"});
    const Mask blank(kSide, 0, laidOut.layout);
    setMask(material, {node, "map"}, blank);
    MaskStroke stroke(std::make_shared<const PaintSurface>(laidOut.mesh),
                      std::vector<bool>(mesh.indices.size() / 3, true), blank, {});
    timer.time(material);
    const int compiled = timer.statistics().programsCompiled;
    std::vector<double> plain, painted;
    for (int step = 0; step < frames; ++step) {
        const std::uint32_t corner = mesh.indices.size() / 3 * step / frames * 3;
        const SurfacePoint point{
            {mesh.indices[corner], mesh.indices[corner + 1], mesh.indices[corner + 2]}, glm::vec3(1 / 3.F), corner};
        plain.push_back(timer.time(material));
        painted.push_back(timer.time(material, [&] {
            stroke.dab(point, mesh.radius / 20, 1);
            setMask(material, {node, "map"}, stroke.result());
        }));
    }
    timer.scene = given;
    report["mask_frame_ms"] = medianOf(plain);
    report["mask_stroke_ms"] = medianOf(painted);
    report["mask_compiles"] = timer.statistics().programsCompiled - compiled;
}

void timeLevel(FrameTimer& timer, Material material, int frames, Json& report) {
    constexpr int kUnseenModels = 2000;
    const Scene given = timer.scene;
    const Camera& camera = given.stage.camera;
    Scene crowded = given, weathered = given, brushed = given;
    const glm::vec3 back = glm::normalize(camera.position - camera.target);
    for (int copy = 0; copy < kUnseenModels; ++copy) {
        SceneObject& object = crowded.objects.emplace_back(given.objects[1 + copy % given.stage.models.size()]);
        const int row = copy / 45;
        const float behind = 150 + object.mesh->radius * glm::length(object.transform[0]);
        object.transform[3] =
            glm::vec4(camera.position + back * behind + glm::vec3(copy % 45 - 22, 0, row - 22) * 2.F, 1);
        object.pose = {};
        object.path = {};
    }
    brushed.stage.snowStrokes.push_back({SnowStroke::Tool::Add, 1.5F});
    const auto median = [&](Scene& scene, const std::function<void(int)>& edit) {
        std::vector<double> times;
        // The first is not counted: it brings that scene's maps.
        for (int step = 0; step <= frames; ++step) {
            edit(step);
            timer.scene = scene;
            if (const double taken = timer.time(material); step > 0) times.push_back(taken);
        }
        return medianOf(times);
    };
    const Renderer::Statistics before = timer.statistics();
    report["weather_edit_ms"] = median(weathered, [&](int step) { weathered.stage.weather.amount = 1 + 0.01F * step; });
    report["snow_stroke_ms"] = median(brushed, [&](int step) {
        brushed.stage.snowStrokes.back().dabs.emplace_back(camera.target.x + 0.1F * step, camera.target.z);
    });
    report["weather_compiles"] = timer.statistics().programsCompiled - before.programsCompiled;
    report["unseen_models_ms"] = median(crowded, [](int) {});
    timer.scene = given;
}

void timeAgainst(FrameTimer& timer, Material material, Material other, int frames, Json& report) {
    std::vector<double> own, others;
    // In turn. The first frame of each turn redraws the shadows, and is not counted.
    for (int step = 0; step < frames; ++step) {
        for (const auto& [each, times] : {std::pair(&material, &own), {&other, &others}}) {
            timer.time(*each);
            times->push_back(timer.time(*each));
        }
    }
    report["beside_ms"] = medianOf(own);
    report["against_ms"] = medianOf(others);
}

void timeRewiring(FrameTimer& timer, Material material, Json& report) {
    const auto compiled = [&] { return timer.statistics().programsCompiled; };
    std::vector<double> rewire, undo;
    int rewireCompiles = 0, undoCompiles = 0;
    for (int step = 0; step < kBenchRewirings; ++step) {
        Material edited = material;
        const int atStart = compiled();
        rewire.push_back(timer.time(edited, [&] { wireInAMix(edited, step); }));
        const int rewired = compiled();
        undo.push_back(timer.time(material));
        rewireCompiles += rewired - atStart;
        undoCompiles += compiled() - rewired;
    }
    report["rewire_ms"] = medianOf(rewire);
    report["rewire_compiles"] = rewireCompiles;
    report["undo_ms"] = medianOf(undo);
    report["undo_compiles"] = undoCompiles;
}

} // namespace

void runBench(CommandLine& line) {
    addSceneOptions(line);
    line.addOption("frames", "COUNT", CommandLine::tr("How many frames of each kind to time; 41 by default."));
    line.addOption("mask", {}, CommandLine::tr("Also time a stroke on a 4K mask."));
    line.addOption("against", "MATERIAL",
                   CommandLine::tr("Also time frames of another material, in turn with its own."));
    const QString argument = line.parse().first();
    const int frames = line.wholeNumber("frames", 1, 10000, 41);
    const SceneRequest request = readScene(line, argument, {1280, 720});
    const SceneObject& object = request.scene.objects[0];
    std::size_t triangles = 0;
    bool isUsed = false;
    for (const SceneObject& each : request.scene.objects) {
        if (&each == &object && !each.visible) continue;
        triangles += each.mesh->indices.size() / 3;
        isUsed |= std::ranges::count(each.materials, request.material) > 0;
    }
    if (!isUsed) throw UsageError(CommandLine::tr("no slot of the model uses MATERIAL, so there is nothing to time."));
    // Drivers keep shaders on disk from one run to the next, so each run gives them an empty folder.
    const QTemporaryDir shaderCache;
    for (const char* name : {"MESA_SHADER_CACHE_DIR", "__GL_SHADER_DISK_CACHE_PATH"})
        qputenv(name, shaderCache.path().toLocal8Bit());

    FrameTimer timer(request);
    Json report{{"gpu", gpuName()}, {"triangles", triangles}, {"size", {request.size.x, request.size.y}}};
    timeLoading(request.scene.stage.model.source, report);
    Material material = *request.material;
    report["first_frame_ms"] = medianOf({timer.time(material)});
    timeEdits(timer, material, frames, report);
    if (!request.scene.stage.models.empty()) timeLevel(timer, material, frames, report);
    timeRewiring(timer, material, report);
    if (!object.pose.animation.empty()) timeAnimation(timer, material, frames, report);
    if (line.has("mask")) timeMaskStroke(timer, material, frames, report);
    if (line.has("against"))
        timeAgainst(timer, material, loadValidMaterial(materialFile(line.value("against")), nodesOf(line)), frames,
                    report);
    printResult(formatJson(report));
}

} // namespace inkfrost
