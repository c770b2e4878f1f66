#include "renderer/scene/StageFields.h"

#include "renderer/support/Text.h"

namespace inkfrost {
namespace {

constexpr std::size_t kMostStrokes = 20'000, kMostDabs = 100'000;

std::vector<std::string_view> snowToolNames() {
    return {"add", "clear", "smooth"};
}

struct WeatherNumber {
    const char* key;
    float Weather::*member;
    float highest;
};

constexpr WeatherNumber kWeatherNumbers[] = {{"amount", &Weather::amount, 10},
                                             {"melt", &Weather::melt, 1},
                                             {"snowfall", &Weather::snowfall, 1},
                                             {"icicles", &Weather::icicles, 10},
                                             {"refill", &Weather::refill, 600}};

glm::vec2 groundVector(const JsonField& field, float limit) {
    const glm::vec2 vector = field.vec2();
    for (const JsonField& item : field.items(2)) numberWithin(item, -limit, limit);
    return vector;
}

Weather readWeather(const JsonField& json) {
    Weather weather{
        .unknown = json.keysOtherThan({"amount", "melt", "snowfall", "icicles", "refill", "wind", "caps", "budget"})};
    for (const auto& [key, member, highest] : kWeatherNumbers)
        if (const auto field = json.find(key)) weather.*member = numberWithin(*field, 0, highest);
    if (const auto field = json.find("wind")) weather.wind = groundVector(*field, 100);
    if (const auto field = json.find("caps")) weather.caps = field->toggle();
    if (const auto field = json.find("budget"))
        weather.budget = static_cast<int>(numberWithin(*field, 1000, 4'000'000));
    return weather;
}

Json weatherJson(const Weather& weather) {
    Json json;
    for (const auto& [key, member, highest] : kWeatherNumbers) json[key] = jsonOf(weather.*member);
    json["wind"] = jsonOf(weather.wind);
    if (weather.caps) json["caps"] = *weather.caps;
    if (weather.budget != Weather().budget) json["budget"] = weather.budget;
    appendUnknown(json, weather.unknown);
    return json;
}

} // namespace

float numberWithin(const JsonField& field, float lowest, float highest) {
    const float number = field.number();
    if (number < lowest || number > highest)
        field.fail("expected a number from " + numberText(lowest) + " to " + numberText(highest));
    return number;
}

glm::vec3 stageVector(const JsonField& field) {
    const glm::vec3 vector = field.vec3();
    for (const JsonField& item : field.items(3)) numberWithin(item, -kLargestLength, kLargestLength);
    return vector;
}

void readClimate(const JsonField& root, Stage& stage) {
    if (const auto field = root.find("fog")) stage.fog = numberWithin(*field, 0, kLargestLength);
    if (const auto field = root.find("sky")) stage.sky = field->color();
    if (const auto field = root.find("linear_blending")) stage.linearBlending = field->toggle();
    if (const auto field = root.find("line_distance")) stage.lineDistance = numberWithin(*field, 0, kLargestLength);
    if (const auto field = root.find("weather")) stage.weather = readWeather(*field);
    if (const auto list = root.find("heat"))
        for (const JsonField& entry : list->items(kMaxHeatSources))
            stage.heat.push_back({stageVector(entry.at("position")), numberWithin(entry.at("radius"), 0.01F, 1000),
                                  entry.keysOtherThan({"position", "radius"})});
    if (const auto list = root.find("snow_strokes")) {
        for (const JsonField& entry : list->items(kMostStrokes)) {
            SnowStroke stroke{static_cast<SnowStroke::Tool>(entry.at("tool").option(snowToolNames())),
                              numberWithin(entry.at("radius"), 0.01F, 1000),
                              {},
                              entry.keysOtherThan({"tool", "radius", "dabs"})};
            for (const JsonField& dab : entry.at("dabs").items(kMostDabs))
                stroke.dabs.push_back(groundVector(dab, kLargestLength));
            stage.snowStrokes.push_back(std::move(stroke));
        }
    }
}

void writeClimate(const Stage& stage, Json& root) {
    if (stage.fog > 0) root["fog"] = jsonOf(stage.fog);
    if (stage.sky) root["sky"] = toHex(*stage.sky);
    if (stage.linearBlending) root["linear_blending"] = true;
    if (stage.lineDistance) root["line_distance"] = jsonOf(*stage.lineDistance);
    if (stage.weather != Weather()) root["weather"] = weatherJson(stage.weather);
    for (const auto& [position, radius, unknown] : stage.heat)
        appendUnknown(root["heat"].emplace_back(Json{{"position", jsonOf(position)}, {"radius", jsonOf(radius)}}),
                      unknown);
    for (const auto& [tool, radius, dabs, unknown] : stage.snowStrokes) {
        Json& entry = root["snow_strokes"].emplace_back(Json{
            {"tool", snowToolNames()[static_cast<int>(tool)]}, {"radius", jsonOf(radius)}, {"dabs", Json::array()}});
        for (const glm::vec2 dab : dabs) entry["dabs"].push_back(jsonOf(dab));
        appendUnknown(entry, unknown);
    }
}

} // namespace inkfrost
