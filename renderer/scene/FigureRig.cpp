#include "renderer/scene/FigureRig.h"

#include <functional>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace inkfrost {
namespace {

/// The fox's left is +X. Each right joint follows its left one.
enum FoxJoint : std::uint32_t {
    kHips,
    kChest,
    kHead,
    kLeftEar,
    kRightEar,
    kLeftForeleg,
    kRightForeleg,
    kLeftHindLeg,
    kRightHindLeg,
    kTail,
    kTailTip
};

struct FoxBone {
    const char* name;
    std::int32_t parent;
    glm::dvec3 pivot;
};
const FoxBone kFoxBones[] = {{"hips", -1, {0, 0.2, 0}},
                             {"chest", kHips, {0, 0.45, 0}},
                             {"head", kChest, {0, 0.74, 0.04}},
                             {"ear.L", kHead, {0.19, 1.27, 0}},
                             {"ear.R", kHead, {-0.25, 1.22, 0.05}},
                             {"foreleg.L", kChest, {0.155, 0.52, 0.17}},
                             {"foreleg.R", kChest, {-0.155, 0.52, 0.17}},
                             {"hind_leg.L", kHips, {0.22, 0.3, 0}},
                             {"hind_leg.R", kHips, {-0.22, 0.3, 0}},
                             {"tail", kHips, {0.05, 0.2, -0.22}},
                             {"tail_tip", kTail, {0.6, 0.35, -0.33}}};

glm::dvec3 foxOffset(std::uint32_t joint) {
    const FoxBone& bone = kFoxBones[joint];
    return bone.parent < 0 ? bone.pivot : bone.pivot - kFoxBones[bone.parent].pivot;
}

/// Makes a clip that loops, from functions of an angle that goes once round.
class FoxClip {
public:
    using Motion = std::function<glm::dvec3(double phase)>;
    FoxClip(const char* name, float length) : clip{name, length} {}

    /// In degrees about X, Y and Z.
    void turn(std::uint32_t joint, const Motion& motion) {
        add(joint, Model::Track::Property::Rotation, [&](double phase) {
            const glm::dquat rotation(glm::radians(motion(phase)));
            return std::vector{rotation.x, rotation.y, rotation.z, rotation.w};
        });
    }
    void move(std::uint32_t joint, const Motion& motion) {
        add(joint, Model::Track::Property::Translation, [&](double phase) {
            const glm::dvec3 place = foxOffset(joint) + motion(phase);
            return std::vector{place.x, place.y, place.z};
        });
    }

    Model::Clip clip;

private:
    void add(std::uint32_t joint, Model::Track::Property property,
             const std::function<std::vector<double>(double)>& valueAt) {
        constexpr int kSteps = 48;
        Model::Track& track = clip.tracks.emplace_back(Model::Track{joint, property});
        for (int step = 0; step <= kSteps; ++step) {
            track.times.push_back(clip.length * step / kSteps);
            for (const double number : valueAt(glm::two_pi<double>() * step / kSteps)) track.values.push_back(number);
        }
    }
};

Model::Clip foxIdle() {
    using std::sin;
    FoxClip idle("Idle", 4);
    idle.move(kChest, [](double phase) { return glm::dvec3(0, 0.006 - 0.006 * std::cos(2 * phase), 0); });
    idle.turn(kHead, [](double phase) { return glm::dvec3(2 * sin(2 * phase), 9 * sin(phase), -5 * sin(phase)); });
    idle.turn(kLeftEar, [](double phase) { return glm::dvec3(0, 0, -22 * std::pow(sin(phase / 2), 60)); });
    idle.turn(kRightEar, [](double phase) { return glm::dvec3(0, 0, 4 * sin(phase)); });
    idle.turn(kTail, [](double phase) { return glm::dvec3(0, 9 * sin(2 * phase), 0); });
    idle.turn(kTailTip, [](double phase) { return glm::dvec3(0, 0, 11 * sin(2 * phase - 1)); });
    return idle.clip;
}

/// It stands up and toddles on the spot.
Model::Clip foxWalk() {
    using std::cos, std::sin;
    FoxClip walk("Walk", 0.8F);
    walk.move(kHips, [](double phase) { return glm::dvec3(-0.025 * cos(phase), 0.11 + 0.018 * cos(2 * phase), 0); });
    walk.turn(kHips, [](double phase) { return glm::dvec3(4, -6 * sin(phase), 4 * cos(phase)); });
    walk.turn(kChest, [](double phase) { return glm::dvec3(0, 9 * sin(phase), -2 * cos(phase)); });
    walk.turn(kHead, [](double phase) { return glm::dvec3(2 * sin(2 * phase) - 3, -3 * sin(phase), -3 * cos(phase)); });
    for (const std::uint32_t right : {0, 1}) {
        const double side = right != 0 ? -1 : 1;
        walk.move(kLeftHindLeg + right, [=](double phase) {
            return glm::dvec3(-0.03 * side, 0.06 * std::max(side * cos(phase), 0.) - 0.1 - 0.018 * cos(2 * phase),
                              0.08 * side * sin(phase));
        });
        walk.turn(kLeftHindLeg + right,
                  [=](double phase) { return glm::dvec3(-4 - 12 * side * sin(phase), 0, -4 * cos(phase)); });
        walk.turn(kLeftForeleg + right,
                  [=](double phase) { return glm::dvec3(20 * side * sin(phase) - 14, 0, 30 * side); });
        walk.turn(kLeftEar + right, [](double phase) { return glm::dvec3(7 * sin(2 * phase - 1), 0, 0); });
    }
    walk.turn(kTail, [](double phase) { return glm::dvec3(0, 22 + 12 * sin(phase - 0.8), 0); });
    walk.turn(kTailTip, [](double phase) { return glm::dvec3(0, 0, 12 * sin(phase - 1.8)); });
    return walk.clip;
}

} // namespace

std::array<Model::Influence, 2> foxInfluences(FoxPiece piece, glm::vec3 position) {
    const std::uint32_t right = position.x < 0 ? 1 : 0;
    const auto blend = [&](std::uint32_t below, std::uint32_t above, float from, float to) {
        const float share = glm::smoothstep(from, to, position.y);
        return std::array<Model::Influence, 2>{{{below, 1 - share}, {above, share}}};
    };
    switch (piece) {
        case FoxPiece::Ears:
            return blend(kHead, kLeftEar + right, 1.22F, 1.45F);
        case FoxPiece::Body:
            return blend(kHips, kChest, 0.15F, 0.6F);
        case FoxPiece::Forelegs:
            return {{{kLeftForeleg + right, 1}}};
        case FoxPiece::HindLegs:
            return {{{kLeftHindLeg + right, 1}}};
        case FoxPiece::Tail:
            return blend(kTail, kTailTip, 0.3F, 0.8F);
        default:
            return {{{kHead, 1}}};
    }
}

Model foxSkeleton() {
    Model model{.objects = {{}, {}}, .skins = {{}}, .clips = {foxIdle(), foxWalk()}};
    for (std::uint32_t joint = 0; joint < std::size(kFoxBones); ++joint) {
        const FoxBone& bone = kFoxBones[joint];
        model.nodes.push_back({.name = bone.name, .parent = bone.parent, .transform = {foxOffset(joint)}});
        model.skins[0].push_back({joint, glm::translate(glm::mat4(1), -glm::vec3(bone.pivot))});
    }
    model.nodes.push_back({.name = "fox", .object = 0, .skin = 0});
    model.nodes.push_back({.name = "scarf", .object = 1, .skin = 0});
    return model;
}

} // namespace inkfrost
