#include "renderer/scene/Rig.h"

#include <algorithm>
#include <glm/glm.hpp>
#include <set>

namespace inkfrost {
namespace {

void checkRigLimits(const Model& model, std::size_t deforms) {
    std::set<std::uint32_t> joints;
    for (const Model::Skin& skin : model.skins)
        for (const Model::Joint& joint : skin) joints.insert(joint.node);
    const std::size_t channels = firstMorphChannels(model).back();
    const auto check = [](std::size_t count, std::size_t limit, const char* things) {
        if (count > limit) throw Error("it has more than the limit of " + std::to_string(limit) + ' ' + things);
    };
    check(joints.size(), kMaxJoints, "joints");
    check(channels - 3 * model.nodes.size(), kMaxMorphs, "morphs");
    check(std::max(deforms, channels), kMaxDeforms, "joint weights and morph shifts");
}

void checkLinks(const Mesh& mesh, const Model& model, const std::vector<Deform>& deforms) {
    const float nodes = model.nodes.size(), channels = firstMorphChannels(model).back();
    const auto fitsLink = [&](glm::vec3 link) {
        return glm::all(glm::greaterThanEqual(link, glm::vec3(0))) && link.x < nodes &&
               link.y + link.z <= static_cast<float>(deforms.size());
    };
    const auto fitsDeform = [&](const Deform& each) {
        return each.channel >= 0 && each.channel < (each.weight > 0 ? 3 * nodes - 2 : channels);
    };
    if (mesh.rigLinks.size() != mesh.positions.size() || !std::ranges::all_of(mesh.rigLinks, fitsLink) ||
        !std::ranges::all_of(deforms, fitsDeform))
        throw Error("its rig does not fit its mesh");
}

std::vector<std::optional<Bounds>> boxesByNode(const Mesh& mesh, const Rig& rig) {
    std::vector<std::optional<Bounds>> boxes(rig.model->nodes.size());
    for (std::size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
        const auto deforms = deformsOf(rig.deforms, mesh.rigLinks[vertex]);
        glm::vec3 slack(0);
        for (const Deform& each : deforms) slack = glm::max(slack, glm::abs(each.position));
        const Bounds own{mesh.positions[vertex] - slack, mesh.positions[vertex] + slack};
        for (const Deform& each : deforms) {
            if (!(each.weight > 0)) continue;
            std::optional<Bounds>& box = boxes[nodeOf(each)];
            box = box ? Bounds{glm::min(box->min, own.min), glm::max(box->max, own.max)} : own;
        }
    }
    return boxes;
}

} // namespace

std::vector<std::size_t> firstMorphChannels(const Model& model) {
    std::vector<std::size_t> firsts{3 * model.nodes.size()};
    for (const Model::Node& node : model.nodes)
        firsts.push_back(firsts.back() + (node.object < 0 ? 0 : model.objects[node.object].morphNames.size()));
    return firsts;
}

void attachRig(Mesh& mesh, std::shared_ptr<const Model> model, std::vector<Deform> deforms) {
    checkRigLimits(*model, deforms.size());
    checkLinks(mesh, *model, deforms);
    Rig rig{std::move(model), std::move(deforms)};
    for (glm::dmat4 rest : restTransforms(*rig.model)) {
        rest[3] -= glm::dvec4(rig.model->origin, 0);
        // What a node squashes to nothing at rest has no shape left to pose.
        rig.fromRest.push_back(std::isnormal(glm::determinant(rest)) ? glm::inverse(rest) : glm::dmat4(1));
    }
    rig.moved = boxesByNode(mesh, rig);
    mesh.rig = std::make_shared<const Rig>(std::move(rig));
}

std::span<const Deform> deformsOf(const std::vector<Deform>& deforms, glm::vec3 link) {
    return std::span(deforms).subspan(static_cast<std::size_t>(link.y), static_cast<std::size_t>(link.z));
}

glm::vec3 addMiddleDeforms(std::vector<Deform>& deforms, glm::vec3 firstLink, glm::vec3 secondLink) {
    if (firstLink == secondLink) return firstLink;
    // In the order of their channels, so that both sides of a seam add up the same numbers in the same order.
    std::map<float, Deform> sums;
    for (const glm::vec3 link : {firstLink, secondLink}) {
        for (const Deform& each : deformsOf(deforms, link)) {
            Deform& sum = sums[each.channel];
            sum = {sum.position + each.position / 2.F, each.channel, sum.normal + each.normal / 2.F,
                   sum.weight + each.weight / 2};
        }
    }
    if (deforms.size() + sums.size() > kMaxDeforms) throw Error("it has too many joint weights to be subdivided");
    const glm::vec3 link(firstLink.x, deforms.size(), sums.size());
    for (const auto& [channel, sum] : sums) deforms.push_back(sum);
    return link;
}

float posedReach(const Rig& rig, const std::vector<glm::vec4>& channels, glm::vec3 centre) {
    float reach = 0;
    for (std::size_t node = 0; node < rig.moved.size(); ++node) {
        const std::optional<Bounds>& box = rig.moved[node];
        if (!box) continue;
        const glm::mat3x4 rows(channels[3 * node], channels[3 * node + 1], channels[3 * node + 2]);
        for (int corner = 0; corner < 8; ++corner) {
            const glm::vec3 point = glm::mix(box->min, box->max, glm::bvec3(corner & 1, corner & 2, corner & 4));
            reach = std::max(reach, glm::distance(glm::vec4(point, 1) * rows, centre));
        }
    }
    return reach;
}

} // namespace inkfrost
