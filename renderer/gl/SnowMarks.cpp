#include "renderer/gl/SnowMarks.h"
#include "renderer/scene/Climate.h"

namespace inkfrost {
namespace {

constexpr int kMarkMapSide = 1024;
/// From the middle of the view's nearer part, in metres.
constexpr float kTrailReach = 24;

} // namespace

void SnowMarks::run(Frame& frame, const Tracks& tracks) {
    const Stage& stage = frame.scene.stage;
    if (std::ranges::none_of(frame.items, [](const Item& item) { return item.look->graph->program.reads("warmth"); }))
        return;
    std::vector<Mark> dabs, prints;
    for (const auto& [tool, radius, places, unknown] : stage.snowStrokes)
        for (const glm::vec2 place : places) dabs.push_back({{place, radius, 0}, snowMarkOf(tool)});
    const glm::vec3 focus = pointAhead(frame, 0.6F * kTrailReach);
    const float floor = frame.bounds.centre.y;
    float lowest = 0;
    for (const auto& [cell, print] : tracks.prints()) {
        const glm::vec2 place(print.position.x, print.position.z);
        const float fresh = 1 - (frame.scene.time - print.seconds) / stage.weather.refill;
        const float closeBy = 1 - glm::smoothstep(0.7F, 1.F, glm::distance(place, {focus.x, focus.z}) / kTrailReach);
        if (closeBy <= 0) continue;
        prints.push_back({{place, 2 * Tracks::kPrintRadius, 0},
                          {closeBy * glm::smoothstep(0.F, 0.7F, fresh), print.position.y - floor, 0, 0}});
        lowest = std::min(lowest, prints.back().value.y);
    }
    for (Mark& print : prints) print.value.y -= lowest;
    frame.marked = !dabs.empty() || !tracks.prints().empty() || !stage.heat.empty();
    show(paint_, std::move(dabs), false, 0);
    show(trails_, std::move(prints), true, floor + lowest);
    frame.paint = paint_.view;
    frame.trails = trails_.view;
}

void SnowMarks::show(Map& map, std::vector<Mark> marks, bool arePrints, float floor) {
    map.view.window.w = floor;
    if (map.marks == marks) return;
    glm::vec2 low(1e30F), high(-1e30F);
    for (const Mark& mark : marks) {
        low = glm::min(low, glm::vec2(mark.place) - mark.place.z);
        high = glm::max(high, glm::vec2(mark.place) + mark.place.z);
    }
    // Its texels keep their places as it grows or moves, until they double in size.
    const float width =
        marks.empty() ? 1 : std::exp2(std::ceil(std::log2(std::max({high.x - low.x, high.y - low.y, 12.F}) * 1.15F)));
    const glm::vec4 window =
        marks.empty() ? glm::vec4(1e9F, 1e9F, 1, floor)
                      : glm::vec4(glm::round((low + high) / 2.F / width * 16.F) * width / 16.F, 1 / width, floor);
    // A stroke adds to what is there.
    const bool adds = !arePrints && map.marks && window == map.view.window && marks.size() > map.marks->size() &&
                      std::equal(map.marks->begin(), map.marks->end(), marks.begin());
    const std::vector<Mark> fresh(marks.begin() + (adds && map.marks ? std::ssize(*map.marks) : 0), marks.end());
    map.view = {map.texture.name(), window, map.view.serial + 1};
    map.marks.reset();

    if (const int side = marks.empty() ? 1 : kMarkMapSide; std::exchange(map.side, side) != side) {
        glBindTexture(GL_TEXTURE_2D, map.texture.name());
        glTexImage2D(GL_TEXTURE_2D, 0, arePrints ? GL_RGBA16F : GL_RG16F, side, side, 0, GL_RGBA, GL_FLOAT, nullptr);
        for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
            glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
        for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
            glTexParameteri(GL_TEXTURE_2D, wrap, GL_CLAMP_TO_EDGE);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, map.texture.name(), 0);
    glViewport(0, 0, map.side, map.side);
    constexpr glm::vec4 kUnmarked(0);
    if (!adds) glClearBufferfv(GL_COLOR, 0, &kUnmarked.x);
    if (!fresh.empty()) {
        buffer_.upload(fresh, GL_STREAM_DRAW);
        const ShaderProgram& shader = stamps_.use();
        shader.bind("u_marks", GL_TEXTURE_BUFFER, buffer_.texture());
        shader.set("u_window", window);
        shader.set("u_prints", arePrints ? 1.F : 0.F);
        glEnable(GL_BLEND);
        glBlendEquation(arePrints ? GL_MAX : GL_FUNC_ADD);
        stamps_.draw(fresh.size());
        glBlendEquation(GL_FUNC_ADD);
        glDisable(GL_BLEND);
    }
    map.marks = std::move(marks);
}

} // namespace inkfrost
