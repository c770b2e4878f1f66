#include <algorithm>
#include <glm/glm.hpp>

#include "renderer/ramp/ColorModels.h"
#include "renderer/ramp/Descriptor.h"
#include "renderer/ramp/Formats.h"
#include "renderer/ramp/Sampling.h"
#include "renderer/ramp/Tracing.h"

namespace inkfrost {
namespace {

constexpr std::size_t kMaxGrdGradients = 4096, kMaxGrdStops = 1 << 17;
constexpr const char* kGrdSpotColor = "it uses a spot colour from an ink book";

/// Photoshop keeps colour and opacity as two lists of stops, and a midpoint with the stop that follows it.
struct GrdGradient {
    RampRow colors, opacities;

    static void add(RampRow& row, float location, float midpoint, glm::vec4 color) {
        if (std::ssize(row.stops) == kMaxRampStops)
            throw Error("it has more than the limit of " + std::to_string(kMaxRampStops) + " stops");
        row.stops.push_back({std::clamp(location / 4096, 0.F, 1.F), toColor(color), Interpolation::Linear,
                             std::clamp(midpoint / 100, 0.01F, 0.99F)});
    }

    Ramp merged() {
        std::vector<float> bends{0, 1};
        for (auto* stops : {&colors.stops, &opacities.stops}) {
            std::stable_sort(stops->begin(), stops->end(),
                             [](const RampStop& a, const RampStop& b) { return a.position < b.position; });
            for (std::size_t i = 0; i < stops->size(); ++i) {
                (*stops)[i].midpoint = i + 1 < stops->size() ? (*stops)[i + 1].midpoint : 0.5F;
                bends.push_back((*stops)[i].position);
            }
        }
        const auto opaque = [](const RampStop& stop) { return stop.color.a == 255; };
        if (std::all_of(opacities.stops.begin(), opacities.stops.end(), opaque)) return {.rows = {colors}};

        std::sort(bends.begin(), bends.end());
        StopTracer tracer;
        const auto curve = [&](float u) { return glm::vec4(glm::vec3(evaluate(colors, u)), evaluate(opacities, u).a); };
        for (std::size_t i = 1; i < bends.size(); ++i) tracer.trace(curve, bends[i - 1], bends[i]);
        return {.rows = {{tracer.stops()}}};
    }
};

/// Collects a file's gradients. One that cannot be used is noted, and does not spoil the others.
class GrdCollector {
public:
    template <typename Read>
    void add(std::string name, Read read) {
        // Photoshop's own are named like "$$$/Presets/Gradients/Copper=Copper".
        if (name.starts_with("$$$/")) name.erase(0, name.find('=') + 1);
        if (file_.ramps.size() + file_.notes.size() == kMaxGrdGradients)
            throw Error("it has more than the limit of " + std::to_string(kMaxGrdGradients) + " gradients");
        GrdGradient gradient;
        try {
            gradient = read();
            if (gradient.colors.stops.empty()) throw Error("it has no colour stops");
        } catch (const Error& error) {
            file_.notes.push_back("the gradient " + excerptOf(name) + " was left out: " + error.what());
            return;
        }
        file_.ramps.push_back({name, gradient.merged()});
        stops_ += gradient.opacities.stops.size() + file_.ramps.back().ramp.rows[0].stops.size();
        if (stops_ > kMaxGrdStops)
            throw Error("it has more than the limit of " + std::to_string(kMaxGrdStops) + " stops in all");
    }

    RampFile finish() {
        if (file_.ramps.empty()) throw Error(file_.notes.empty() ? "it holds no gradients" : file_.notes.front());
        return std::move(file_);
    }

private:
    RampFile file_;
    std::size_t stops_ = 0;
};

glm::vec3 grdStopColor(const Descriptor& stop) {
    // Stops that follow the painter's foreground and background take Photoshop's defaults.
    const Descriptor* color = stop.find("Clr ");
    if (!color) return glm::vec3(stop.at("Type").text == "BckC" ? 1 : 0);
    const auto three = [color](const char* a, const char* b, const char* c) {
        return glm::vec3(color->at(a).number, color->at(b).number, color->at(c).number);
    };
    if (color->find("redFloat")) return three("redFloat", "greenFloat", "blueFloat");
    if (color->text == "RGBC") return three("Rd  ", "Grn ", "Bl  ") / 255.F;
    if (color->text == "HSBC") return fromHsv(three("H   ", "Strt", "Brgh") / glm::vec3(360, 100, 100));
    if (color->text == "CMYC")
        return fromCmyk(glm::vec4(three("Cyn ", "Mgnt", "Ylw "), color->at("Blck").number) / 100.F);
    if (color->text == "LbCl") return fromCieLab(three("Lmnc", "A   ", "B   "));
    if (color->text == "Grsc") return fromCmyk({0, 0, 0, color->at("Gry ").number / 100});
    throw Error(kGrdSpotColor);
}

GrdGradient grdFromDescriptor(const Descriptor& source) {
    if (source.find("RndS")) throw Error("it is a noise gradient, which has no stops");
    GrdGradient gradient;
    for (const Descriptor& stop : source.at("Clrs").children)
        GrdGradient::add(gradient.colors, stop.at("Lctn").number, stop.at("Mdpn").number, {grdStopColor(stop), 1});
    if (const Descriptor* opacities = source.find("Trns"))
        for (const Descriptor& stop : opacities->children)
            GrdGradient::add(gradient.opacities, stop.at("Lctn").number, stop.at("Mdpn").number,
                             {0, 0, 0, stop.at("Opct").number / 100});
    return gradient;
}

// Version 3, from before Photoshop 6, has fixed records.
void readOldGrdGradient(ByteReader& reader, GrdCollector& collector) {
    const std::string name(reader.bytes(reader.u8()));
    GrdGradient gradient;
    bool hasSpotColor = false;
    for (int left = reader.u16(); left > 0; --left) {
        const auto location = static_cast<float>(reader.u32()), midpoint = static_cast<float>(reader.u32());
        auto color = readPhotoshopColor(reader);
        if (const int source = reader.u16(); source != 0) color = glm::vec3(source == 2 ? 1 : 0);
        hasSpotColor |= !color;
        GrdGradient::add(gradient.colors, location, midpoint, {color.value_or(glm::vec3(0)), 1});
    }
    for (int left = reader.u16(); left > 0; --left) {
        const auto location = static_cast<float>(reader.u32()), midpoint = static_cast<float>(reader.u32());
        GrdGradient::add(gradient.opacities, location, midpoint, {0, 0, 0, static_cast<float>(reader.u16()) / 255});
    }
    reader.bytes(6);
    collector.add(name, [&] {
        if (hasSpotColor) throw Error(kGrdSpotColor);
        return gradient;
    });
}

} // namespace

RampFile parsePhotoshopGradients(std::string_view bytes) {
    if (!bytes.starts_with("8BGR")) throw Error("it is not a Photoshop gradient file");
    ByteReader reader(bytes.substr(4));
    GrdCollector collector;
    const int version = reader.u16();
    if (version == 3) {
        for (int left = reader.u16(); left > 0; --left) readOldGrdGradient(reader, collector);
    } else if (version == 5) {
        reader.u32();
        const Descriptor root = readDescriptor(reader);
        for (const Descriptor& item : root.at("GrdL").children) {
            const Descriptor& source = item.at("Grad");
            const Descriptor* name = source.find("Nm  ");
            collector.add(name ? name->text : "", [&] { return grdFromDescriptor(source); });
        }
    } else {
        throw Error("it is of version " + std::to_string(version) + ", and only versions 3 and 5 can be read");
    }
    return collector.finish();
}

} // namespace inkfrost
