#pragma once

#include <inkfrost/Pose.h>

#include <inkfrost/Weather.h>
#include <glm/mat4x4.hpp>
#include <map>

namespace inkfrost {

// The world is right-handed, Y up, in metres. Angles are degrees.

struct Camera {
    glm::vec3 position{0, 0, 4}, target{0};
    /// Vertical.
    float fov = 35;
    /// The height of the view in metres, for an orthographic camera.
    std::optional<float> orthoHeight;
    bool operator==(const Camera&) const = default;
};

struct Light {
    enum class Type { Directional, Point, Spot };
    Type type = Type::Directional;
    /// For a directional light. Need not be of unit length.
    glm::vec3 towardLight{0, 1, 0};
    /// For point and spot lights, which fade as (1 - distance / range)².
    glm::vec3 position{0, 2, 0};
    float range = 10;
    /// For a spot light: where it points, its cone's full angle, and the share of the cone over which it fades.
    glm::vec3 target{0};
    float angle = 45, softness = 0.2F;
    Color color{255, 255, 255};
    float intensity = 1;
    bool shadows = false;
    UnknownKeys unknown;
    bool operator==(const Light&) const = default;
};
inline constexpr int kMaxLights = 16;

/// A closed round that a model travels as time runs, facing along it.
struct Path {
    /// From the model's position. With fewer than two it stands still.
    std::vector<glm::vec3> points;
    /// In metres a second.
    float speed = 1;
    bool operator==(const Path&) const = default;
};

/// Which model a stage shows, and how.
struct StageModel {
    /// A built-in mesh's name, an absolute UTF-8 path, or empty if the stage names none.
    std::string source;
    /// Centres the model and scales it to a radius of one metre, before `rotation` and `scale`.
    bool fit = true;
    /// About X, then Y, then Z.
    glm::vec3 rotation{0};
    float scale = 1;
    /// Material files by slot name, as absolute paths.
    std::map<std::string, std::filesystem::path> materials;
    /// What the other slots used when it was saved, as an absolute path. May be empty.
    std::filesystem::path sharedMaterial;
    UnknownKeys unknown;
    Pose pose;
    glm::vec3 position{0};
    bool visible = true, outlined = true;
    Path path;
    bool operator==(const StageModel&) const = default;
};

inline constexpr std::size_t kMaxModels = 20'000;

struct NamedView {
    std::string name;
    Camera camera;
    UnknownKeys unknown;
    bool operator==(const NamedView&) const = default;
};

/// The setting in which a material is seen. As constructed it is empty and black; see `defaultStage`.
struct Stage {
    Camera camera;
    std::vector<Light> lights;
    Color ambient;
    Color background;
    /// A floor under the model that takes its shadow and fades into the background.
    bool ground = false;
    Color groundColor{128, 128, 128};
    StageModel model;
    /// 1 turns off all anti-aliasing, of band edges too.
    int samples = 4;
    UnknownKeys unknown, unknownCamera;
    /// Drawn along with `model`.
    std::vector<StageModel> models;
    std::vector<NamedView> views;
    /// How far off a thing is half hidden by the background's colour; 0 for no fog.
    float fog = 0;
    /// The colour overhead, from which the sky fades to the background's at the horizon.
    std::optional<Color> sky;
    /// Beyond this distance, outlines and hatching thin out; at 0 they never do. Unset, it is 20 m if there are
    /// `models`.
    std::optional<float> lineDistance;
    Weather weather;
    std::vector<HeatSource> heat;
    std::vector<SnowStroke> snowStrokes;
    /// `present` and `picture` blend in linear light, as Unity and Godot's Forward+ and Mobile do, and not in sRGB
    /// numbers.
    bool linearBlending = false;
    bool operator==(const Stage&) const = default;

    float thinningDistance() const { return lineDistance.value_or(models.empty() ? 0 : 20); }
    bool buildsCaps(float sceneRadius) const { return weather.caps.value_or(!models.empty() || sceneRadius > 2.5F); }
};

/// The studio that a stage file's keys are laid over.
Stage defaultStage();
/// These throw Error. Paths in the text are relative to `folder`.
Stage loadStage(const std::filesystem::path& file);
Stage parseStage(std::string_view json, const std::filesystem::path& folder);
std::string toJson(const Stage& stage, const std::filesystem::path& folder);

/// From the mesh's space to the world's.
glm::mat4 modelMatrix(const StageModel& model, const Mesh& mesh);

struct ViewMatrices {
    glm::mat4 view{1}, projection{1};
};
/// With the near and far planes placed around a sphere that holds what is to be seen.
ViewMatrices viewMatrices(const Camera& camera, float aspect, glm::vec3 sceneCentre, float sceneRadius);

} // namespace inkfrost
