#include <algorithm>
#include <array>
#include <glm/gtc/matrix_transform.hpp>

#include "renderer/scene/BuiltInMeshes.h"
#include "renderer/scene/FigureRig.h"
#include "renderer/scene/Flatten.h"
#include "renderer/scene/Shapes.h"

// A fox cub in a scarf, sitting at Y = 0 and facing +Z. It is made of closed smooth shapes, and its markings are
// cut out of their surfaces.
namespace inkfrost {
namespace {

struct FoxParts {
    ModelledPart fur{"fur", {0xf2, 0x87, 0x3a}}, cream{"muzzle", {0xff, 0xf1, 0xdc}};
    ModelledPart socks{"paws", {0x5e, 0x3b, 0x3a}}, eyes{"eyes", {0x2a, 0x1f, 0x2b}};
    ModelledPart glints{"glints", {0xff, 0xff, 0xff}}, blush{"blush", {0xff, 0xb0, 0x9e}};
    ModelledPart scarf{"scarf", {0x2b, 0x9c, 0xa6}}, stripes{"stripes", {0xff, 0xd9, 0x78}};
    /// For each of `all`.
    std::array<std::vector<Model::Influence>, 8> influences;

    std::array<const ModelledPart*, 8> all() const {
        return {&fur, &cream, &socks, &eyes, &glints, &blush, &scarf, &stripes};
    }

    /// Binds the vertices that were added since the last call.
    void bindAs(FoxPiece piece) {
        for (std::size_t part = 0; part < influences.size(); ++part) {
            const std::vector<glm::vec3>& positions = all()[part]->shape.positions;
            for (std::size_t vertex = influences[part].size() / 2; vertex < positions.size(); ++vertex)
                std::ranges::copy(foxInfluences(piece, positions[vertex]), std::back_inserter(influences[part]));
        }
    }
};

/// Negative inside an ellipsoid.
float insideOval(glm::vec3 point, glm::vec3 centre, glm::vec3 radii) {
    return glm::length((point - centre) / radii) - 1;
}

Mesh oval(glm::vec3 centre, glm::vec3 radii, int columns) {
    return smoothSheet(columns, columns * 2 / 3, [&](glm::vec2 uv) { return centre + onSphere(uv) * radii; });
}

glm::mat4 turnedAbout(glm::vec3 pivot, float degrees, glm::vec3 axis) {
    return glm::translate(glm::rotate(glm::translate(glm::mat4(1), pivot), glm::radians(degrees), axis), -pivot);
}

/// A closed shape along a Bézier curve. `girth` gives its half-width along `across`, and its half-depth, from 0 to 1
/// along the curve; the ends are rounded off.
Mesh limb(const std::array<glm::vec3, 4>& curve, glm::vec3 across, glm::ivec2 cells,
          const std::function<glm::vec2(float)>& girth) {
    const auto path = [&](float t) {
        const float s = 1 - t;
        return curve[0] * (s * s * s) + curve[1] * (3 * s * s * t) + curve[2] * (3 * s * t * t) +
               curve[3] * (t * t * t);
    };
    return smoothSheet(cells.x, cells.y, [&](glm::vec2 uv) {
        const glm::vec3 ball = onSphere(uv);
        const float t = (ball.y + 1) / 2;
        const glm::vec3 forward = glm::normalize(path(t + 0.01F) - path(t - 0.01F));
        const glm::vec3 deep = glm::normalize(glm::cross(across, forward));
        const glm::vec2 half = girth(t);
        return path(t) + glm::cross(forward, deep) * (ball.x * half.x) + deep * (ball.z * half.y);
    });
}

/// Scales `limb`'s girth so that it keeps its width nearly to its ends.
float blunt(float t, float roundness) {
    const float end = std::abs(2 * t - 1);
    return end < 1 ? std::sqrt((1 - std::pow(end, roundness)) / (1 - end * end)) : 1;
}

/// The head's surface in a direction from its middle: an oval, swelling into a snout and two cheek tufts.
glm::vec3 onHead(glm::vec3 direction) {
    direction = glm::normalize(direction);
    const glm::vec3 half(std::abs(direction.x), direction.y, direction.z);
    const auto swell = [&](glm::vec3 toward, glm::vec3 spread) {
        const glm::vec3 off = (half - glm::normalize(toward)) / spread;
        return std::exp(-glm::dot(off, off));
    };
    const float reach = 1 + 0.27F * swell({0, -0.27F, 1}, {0.33F, 0.28F, 1}) +
                        0.1F * swell({1, -0.4F, 0.25F}, {1, 0.35F, 0.6F}) +
                        0.15F * swell({1, -0.33F, 0.1F}, {1, 0.17F, 0.32F});
    return direction * glm::vec3(0.43F, 0.365F, 0.38F) * reach;
}

/// A shallow lens set into the head. It takes the head's normals, so that it is lit as if painted on, and snow finds
/// no ledge on it. `place` takes a point of the unit disc to the X and Y of a direction whose Z is 1.
Mesh onFace(glm::ivec2 cells, float depth, float lift, const std::function<glm::vec2(glm::vec2)>& place) {
    const auto skinAt = [&](glm::vec2 uv, glm::vec2 step = glm::vec2(0)) {
        const glm::vec3 ball = onSphere(uv);
        return onHead({place({ball.x, -ball.z}) + step, 1});
    };
    Mesh lens = smoothSheet(cells.x, cells.y, [&](glm::vec2 uv) {
        return skinAt(uv) + glm::normalize(skinAt(uv)) * (onSphere(uv).y * depth + lift);
    });
    for (std::size_t vertex = 0; vertex < lens.uvs.size(); ++vertex) {
        const glm::vec2 uv = lens.uvs[vertex];
        const glm::vec3 outward = glm::cross(skinAt(uv, {0.01F, 0}) - skinAt(uv), skinAt(uv, {0, 0.01F}) - skinAt(uv));
        lens.normals[vertex] = glm::normalize(uv.y > 0.5F ? outward : -outward);
    }
    return lens;
}

void addFoxHead(FoxParts& parts) {
    const glm::mat4 pose =
        glm::translate(glm::mat4(1), {0, 1.02F, 0.05F}) * turnedAbout({}, 7, {0, 0, 1}) * turnedAbout({}, 6, {0, 1, 0});
    const auto add = [&](ModelledPart& part, const Mesh& piece) { append(part.shape, transformed(piece, pose)); };

    Mesh head = smoothSheet(80, 52, [](glm::vec2 uv) { return onHead(onSphere(uv)); });
    Mesh mask = cutOut(head, [](glm::vec3 at) {
        // It rises from the nose to an arch round each eye, and falls away behind the cheeks.
        const float x = std::abs(at.x), out = (x - 0.19F) / (x < 0.19F ? 0.125F : 0.15F);
        const float line =
            -0.06F - 0.05F * std::exp(-x * x / 0.004F) + 0.2F * std::exp(-out * out * (1 + out * out) / 2);
        return at.y - line + 5 * std::pow(std::max(0.F, 0.12F - at.z), 2.F);
    });
    add(parts.blush, cutOut(mask, [](glm::vec3 at) {
            return insideOval({std::abs(at.x), at.y, at.z}, {0.27F, -0.1F, 0.32F}, {0.058F, 0.036F, 0.15F});
        }));
    add(parts.cream, mask);
    add(parts.fur, head);
    parts.bindAs(FoxPiece::Head);

    Mesh ear = limb({{{0.17F, 0.08F, -0.03F}, {0.24F, 0.28F, -0.02F}, {0.3F, 0.46F, -0.01F}, {0.35F, 0.63F, 0}}},
                    {1, 0, -0.25F}, {32, 26}, [](float t) { return glm::vec2(0.28F, 0.15F) * (1 - 0.72F * t); });
    add(parts.socks, mirroredPair(cutOut(ear, [](glm::vec3 at) { return 0.605F - at.y - 0.28F * at.x; })));
    add(parts.cream, mirroredPair(cutOut(ear, [](glm::vec3 at) {
            const float aside = at.x - 0.165F - 0.33F * at.y, width = 0.36F * (0.45F - at.y);
            return std::max(std::hypot(aside, 0.02F) - width - 0.03F, -0.02F - at.z);
        })));
    add(parts.fur, mirroredPair(ear));
    parts.bindAs(FoxPiece::Ears);

    add(parts.eyes, mirroredPair(onFace({32, 12}, 0.016F, -0.008F, [](glm::vec2 disc) {
            return glm::vec2(0.48F, 0.03F) + disc * glm::vec2(0.195F, 0.25F);
        })));
    for (const float x : {-0.51F, 0.44F})
        add(parts.glints,
            onFace({16, 8}, 0.014F, -0.002F, [x](glm::vec2 disc) { return glm::vec2(x, 0.11F) + disc * 0.075F; }));
    add(parts.eyes, oval(onHead({0, -0.17F, 1}), {0.046F, 0.032F, 0.03F}, 18));
    add(parts.eyes, mirroredPair(onFace({36, 8}, 0.012F, -0.007F, [](glm::vec2 disc) {
            // Half of a smile: an arc from under the nose.
            const glm::vec2 around = onCircle(0.67F + 0.25F * disc.x);
            return glm::vec2(0.095F, -0.27F) +
                   around * (glm::vec2(0.095F, 0.11F) - 0.018F * disc.y * blunt(disc.x / 2 + 0.5F, 6));
        })));
    parts.bindAs(FoxPiece::Head);
}

void addFoxBody(FoxParts& parts) {
    Mesh body = limb({{{0, 0, -0.03F}, {0, 0.3F, -0.03F}, {0, 0.55F, 0}, {0, 0.86F, 0.03F}}}, {1, 0, 0}, {44, 28},
                     [](float t) { return glm::vec2(0.39F, 0.36F) * (1 - 0.45F * t) * blunt(t, 2.6F); });
    append(parts.cream.shape, cutOut(body, [](glm::vec3 at) {
               return insideOval(at, {0, 0.42F, 0.3F}, {0.17F, 0.33F, 0.3F});
           }));
    append(parts.fur.shape, body);
    parts.bindAs(FoxPiece::Body);
    append(parts.fur.shape, mirroredPair(oval({0.25F, 0.175F, 0.01F}, {0.155F, 0.175F, 0.21F}, 27)));
    append(parts.socks.shape, mirroredPair(transformed(oval({0.3F, 0.06F, 0.19F}, {0.085F, 0.06F, 0.135F}, 21),
                                                       turnedAbout({0.3F, 0, 0.1F}, 22, {0, 1, 0}))));
    parts.bindAs(FoxPiece::HindLegs);

    Mesh leg = limb({{{0.115F, 0, 0.33F}, {0.12F, 0.2F, 0.29F}, {0.16F, 0.4F, 0.25F}, {0.15F, 0.6F, 0.1F}}}, {1, 0, 0},
                    {18, 22}, [](float t) { return glm::vec2(0.078F, 0.085F) * blunt(t, 7); });
    append(parts.socks.shape, mirroredPair(cutOut(leg, [](glm::vec3 at) { return at.y - 0.17F; })));
    append(parts.fur.shape, mirroredPair(leg));
    parts.bindAs(FoxPiece::Forelegs);

    const glm::vec3 tip(0.66F, 0.95F, -0.2F);
    Mesh tail = limb({{{-0.05F, 0.2F, -0.15F}, {0.5F, 0.03F, -0.55F}, {0.8F, 0.42F, -0.22F}, tip}}, {0.2F, 0.1F, 1},
                     {32, 38}, [](float t) { return glm::vec2(0.09F + 0.14F * std::sin(3.1F * t * std::sqrt(t))); });
    append(parts.cream.shape, cutOut(tail, [&](glm::vec3 at) {
               return glm::distance(at, tip) - 0.38F - 0.03F * std::sin(6 * std::atan2(at.z + 0.25F, at.x - 0.69F));
           }));
    append(parts.fur.shape, tail);
    parts.bindAs(FoxPiece::Tail);
}

void addFoxScarf(FoxParts& parts) {
    append(parts.scarf.shape, smoothSheet(52, 18, [](glm::vec2 uv) {
               const glm::vec3 outward = onSphere({uv.x, 0.5F});
               const glm::vec2 section = onCircle(uv.y + 0.5F);
               return outward * (0.235F + 0.075F * section.x) +
                      glm::vec3(0, 0.665F - 0.03F * outward.z + 0.075F * section.y, 0.025F);
           }));
    append(parts.scarf.shape, oval({-0.17F, 0.625F, 0.27F}, {0.075F, 0.075F, 0.065F}, 18));
    const std::array<std::array<glm::vec3, 4>, 2> ends{{
        {{{-0.24F, 0.27F, 0.37F}, {-0.22F, 0.4F, 0.37F}, {-0.19F, 0.52F, 0.34F}, {-0.16F, 0.65F, 0.26F}}},
        {{{-0.5F, 0.45F, 0.2F}, {-0.38F, 0.47F, 0.25F}, {-0.28F, 0.54F, 0.27F}, {-0.16F, 0.65F, 0.24F}}},
    }};
    for (const auto& curve : ends) {
        const glm::vec3 along = glm::normalize(curve[1] - curve[0]);
        Mesh end = limb(curve, glm::cross(along, {-0.3F, 0.1F, 1}), {18, 22},
                        [](float t) { return glm::vec2(0.08F - 0.035F * t, 0.026F) * blunt(t, 14); });
        for (const float start : {0.05F, 0.12F}) {
            Mesh beyond = cutOut(end, [&](glm::vec3 at) { return start - glm::dot(at - curve[0], along); });
            append(parts.scarf.shape, end);
            end = cutOut(beyond, [&](glm::vec3 at) { return start + 0.035F - glm::dot(at - curve[0], along); });
            append(parts.stripes.shape, beyond);
        }
        append(parts.scarf.shape, end);
    }
    parts.bindAs(FoxPiece::Body);
}

} // namespace

Mesh figureMesh() {
    FoxParts parts;
    addFoxHead(parts);
    addFoxBody(parts);
    addFoxScarf(parts);
    Model model = foxSkeleton();
    for (std::uint32_t slot = 0; slot < parts.influences.size(); ++slot) {
        const ModelledPart& part = *parts.all()[slot];
        model.slots.push_back({.name = part.name, .baseColor = part.color});
        model.objects[&part == &parts.scarf || &part == &parts.stripes ? 1 : 0].primitives.push_back(
            {.geometry = std::make_shared<const Mesh>(part.shape),
             .indexCount = static_cast<std::uint32_t>(part.shape.indices.size()),
             .slot = slot,
             .influences = parts.influences[slot]});
    }
    std::vector<Deform> deforms;
    Mesh figure = flattened(model, deforms);
    attachRig(figure, std::make_shared<const Model>(std::move(model)), std::move(deforms));
    figure.smoothNormals = figure.normals;
    return figure;
}

} // namespace inkfrost
