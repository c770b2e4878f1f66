#include "tests/renderer/gl/ClassicMaths.h"

#include <glm/glm.hpp>
#include <numbers>

namespace inkfrost::testing {
namespace {

using Triple = glm::dvec3;
constexpr Color kShade{40, 50, 110}, kTurn{200, 90, 60}, kLit{255, 250, 200};

Triple numbersOf(Color color) {
    return Triple(color.r, color.g, color.b) / 255.0;
}

Triple decoded(Triple srgb) {
    for (int i = 0; i < 3; ++i)
        srgb[i] = srgb[i] <= 0.04045 ? srgb[i] / 12.92 : std::pow((srgb[i] + 0.055) / 1.055, 2.4);
    return srgb;
}

Triple encoded(Triple linear) {
    for (int i = 0; i < 3; ++i)
        linear[i] = linear[i] <= 0.0031308 ? linear[i] * 12.92 : 1.055 * std::pow(linear[i], 1 / 2.4) - 0.055;
    return linear;
}

Triple rampAt(double u) {
    return u < 0.25 ? numbersOf(kShade) : glm::mix(numbersOf(kTurn), numbersOf(kLit), std::min((u - 0.25) / 0.75, 1.0));
}

Triple levels(Triple value, double count) {
    return glm::floor(value * count + 1e-9) / count;
}

Triple brdf(Triple diffuse, Triple f0, double roughness, Triple n, Triple v, Triple l) {
    const Triple h = glm::normalize(l + v);
    const double a2 = std::pow(roughness, 4), nl = glm::dot(n, l), nv = glm::dot(n, v), nh = glm::dot(n, h);
    const double distribution = a2 / (std::numbers::pi * std::pow(nh * nh * (a2 - 1) + 1, 2));
    const auto smith = [&](double c) { return 2 * std::abs(c) / (std::abs(c) + std::sqrt(a2 + (1 - a2) * c * c)); };
    const Triple fresnel = f0 + (1.0 - f0) * std::pow(1 - std::abs(glm::dot(v, h)), 5);
    return (1.0 - fresnel) * diffuse / std::numbers::pi +
           fresnel * distribution * smith(nl) * smith(nv) / (4 * std::abs(nl * nv));
}

Triple towardLight(const Light& light, Triple from) {
    return glm::normalize(light.type == Light::Type::Directional ? Triple(light.towardLight)
                                                                 : Triple(light.position) - from);
}

} // namespace

Ramp referenceRamp() {
    return {{{{{0, kShade, Interpolation::Constant}, {0.25F, kTurn}, {1, kLit}}}}};
}

glm::dvec3 classicColor(const std::string& look, const Material& material, const Stage& stage, const SurfacePoint& at) {
    const bool linear = look.starts_with("pbr");
    const auto working = [&](Color color) { return linear ? decoded(numbersOf(color)) : numbersOf(color); };
    const auto number = [&](const char* name) -> double { return std::get<float>(material.parameter(name)->value); };
    const auto color = [&](const char* name) { return working(std::get<Color>(material.parameter(name)->value)); };
    const Triple n = at.normal, v = at.view, albedo = working(at.albedo), ambient = working(stage.ambient);
    const auto sum = [&](const auto& term) {
        Triple total(0);
        for (const Light& light : stage.lights) {
            const double reach = 1 - glm::distance(Triple(light.position), at.position) / light.range;
            const double fade = light.type == Light::Type::Directional ? 1 : std::pow(std::max(reach, 0.0), 2);
            const Triple l = towardLight(light, at.position);
            total += working(light.color) * (light.intensity * fade) * term(l, glm::dot(n, l));
        }
        return total;
    };
    const Triple diffuse = ambient + sum([](Triple, double nl) { return std::max(nl, 0.0); });
    const double firstFacing = glm::dot(n, towardLight(stage.lights.front(), at.position));
    const double facing = glm::clamp(glm::dot(n, v), 0.0, 1.0);

    if (look == "lambert") return albedo * diffuse;
    if (look == "posterized") return levels(albedo * diffuse, number("tooniness"));
    if (look.starts_with("two-tone")) return color(firstFacing > number("threshold") ? "bright_color" : "dark_color");
    if (look == "stepped") {
        const auto step = [&](Triple, double nl) { return glm::max(levels(Triple(nl), number("tooniness")), 0.0); };
        return levels(albedo, number("color_merge")) * (ambient + number("gain") * sum(step));
    }
    if (look == "blinn-phong") {
        const auto glint = [&](Triple l, double nl) {
            return nl > 0 ? std::pow(std::max(glm::dot(n, glm::normalize(l + v)), 0.0), number("shininess")) : 0;
        };
        return albedo * diffuse + color("specular_color") * sum(glint);
    }
    if (look == "snow") {
        const Triple up = glm::normalize(Triple(std::get<glm::vec3>(material.parameter("snow_direction")->value)));
        if (glm::dot(n, up) < 1 - number("snow_size"))
            return number("brightness") * albedo * color("model_color") * diffuse;
        return number("brightness") * color("snow_color") * rampAt(firstFacing / 2 + 0.5) * diffuse +
               color("rim_color") * std::pow(1 - facing, number("rim_power"));
    }
    if (linear) {
        const bool metal = look == "pbr-metallic";
        const Triple f0 = metal ? glm::mix(Triple(0.04), albedo, number("metallic")) : color("specular_color");
        const Triple matte = albedo * (1 - (metal ? number("metallic") : std::max({f0.r, f0.g, f0.b})));
        const double roughness = metal ? number("roughness") : 1 - number("smoothness");
        const auto lit = [&](Triple l, double nl) {
            return nl > 0 ? std::numbers::pi * brdf(matte, f0, roughness, n, v, l) * nl : Triple(0);
        };
        return encoded(ambient * albedo + sum(lit));
    }
    const Triple light = ambient + number("gain") * sum([](Triple, double nl) { return rampAt(nl); });
    if (look == "ramp") return albedo * light;
    const Triple merged = levels(albedo, number("color_merge")) * light;
    return look == "ink-edge" && facing < number("edge") ? merged * facing / 4.0 : merged;
}

} // namespace inkfrost::testing
